import { defineConfig } from '@playwright/test';

const port = Number(process.env.PORT ?? 4173);

export default defineConfig({
  testMatch: '*.test.js',
  outputDir: '../../build/web-tests',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1360, height: 820 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `npx vite preview web --port ${port} --strictPort`, cwd: '../..', port },
});
