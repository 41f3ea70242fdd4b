import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { digestOf } from './policy.ts';

/** Adds the web app manifest, and the service worker with the list of this version's files. */
export const installable = (folder: string): Plugin[] =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*.{html,js,css,svg}'],
      globIgnores: ['tablewash.html'],
      maximumFileSizeToCacheInBytes: 20_000_000,
      // With its hash, a file of another version fails the update as a whole, and the old version goes on.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({ ...file, integrity: digestOf(readFileSync(join(folder, file.url))) })),
        }),
      ],
    },
    manifest: {
      name: 'tablewash',
      short_name: 'tablewash',
      description: 'Clean a messy CSV for analysis or a model. Your data stays on your machine.',
      theme_color: '#0b6f85',
      icons: [{ src: 'logo.svg', sizes: 'any', type: 'image/svg+xml' }],
    },
  });
