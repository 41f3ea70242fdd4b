import { defineConfig } from 'vitest/config';

const onBuild = (name, threads) => ({
  extends: true,
  test: {
    name,
    include: ['tests/package/**/*.test.{js,mjs,ts}'],
    setupFiles: 'tests/package/support/setup.js',
    provide: { threads },
  },
});

export default defineConfig({
  test: {
    allowOnly: false,
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Node loads the built package itself, as it does for users.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      onBuild('single', 1),
      onBuild('threads', 3),
      // These start processes and browsers of their own, which choose their build.
      { extends: true, test: { name: 'installed', include: ['tests/installed/**/*.test.js'] } },
    ],
  },
});
