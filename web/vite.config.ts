// `vite build web` builds the installable page, and `--mode one-file` then puts tablewash.html beside it.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { installable } from './packaging/installable.ts';
import { contentSecurityPolicy } from './packaging/policy.ts';
import { isolationHeaders } from './src/offline/isolation.ts';

const outDir = fileURLToPath(new URL('../dist/page', import.meta.url));

export default defineConfig(({ mode }) => {
  const isOneFile = mode === 'one-file';
  return {
    base: './',
    plugins: [
      isOneFile ? viteSingleFile({ outputFileName: 'tablewash.html' }) : installable(outDir),
      contentSecurityPolicy(),
    ],
    build: {
      outDir,
      emptyOutDir: !isOneFile,
      chunkSizeWarningLimit: 8000,
      license: !isOneFile && { fileName: 'licences.md' },
      modulePreload: { polyfill: false },
      // The manifest names the logo, so it is a file of its own with a fixed name.
      assetsInlineLimit: 0,
      rolldownOptions: {
        // The package imports it only for `toArrow`, which the page never calls.
        external: ['apache-arrow'],
        output: {
          assetFileNames: ({ names }) => (names.includes('logo.svg') ? 'logo.svg' : 'assets/[name]-[hash][extname]'),
        },
      },
    },
    server: { headers: isolationHeaders },
    preview: { headers: isolationHeaders },
  };
});
