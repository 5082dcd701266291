import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { chromiumFlags, findChromium } from './chromium.mjs';
import { fromRoot } from './paths.mjs';

export default defineConfig({
  outputDir: fromRoot('test-results'),
  reporter: [['list'], [fromRoot('build/failure-recap/playwright.ts')]],
  workers: availableParallelism(),
  forbidOnly: Boolean(process.env.CI),
  // A test that fails now and then usually shows a race in the product, which a retry would hide.
  retries: 0,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [
    {
      name: 'browser',
      testDir: fromRoot('tests/browser'),
      testMatch: '*.spec.ts',
      fullyParallel: true,
      use: {
        viewport: { width: 1366, height: 768 },
        locale: 'en-US',
        actionTimeout: 45_000,
        screenshot: 'only-on-failure',
        launchOptions: { executablePath: findChromium(), args: chromiumFlags },
      },
    },
    { name: 'electron', testDir: fromRoot('tests/desktop'), testMatch: '*.spec.ts' },
  ],
});
