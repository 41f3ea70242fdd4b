import { defineConfig } from 'vite';

// These allow shared memory, and so threads.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  base: './',
  build: { outDir: '../dist/page', emptyOutDir: true, chunkSizeWarningLimit: 8000 },
  server: { headers },
  preview: { headers },
});
