import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.ts';

const port = process.env.PORT || '4329';

export default defineConfig({
  testDir: 'test/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    serviceWorkers: 'block',
    launchOptions: chromiumOptions(),
  },
  webServer: {
    command: `node bin/cli.ts --port ${port}`,
    wait: { stdout: /http:/ },
  },
});
