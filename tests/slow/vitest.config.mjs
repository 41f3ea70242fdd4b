// Tests that download large tools or take minutes. `npm run test:slow` runs them, and `npm test` does not.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/slow/*.test.js'],
    testTimeout: 1_800_000,
    hookTimeout: 600_000,
    fileParallelism: false,
    server: { deps: { external: [/\/dist\//] } },
  },
});
