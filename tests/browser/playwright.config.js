import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.js';

export default defineConfig({
  outputDir: '../../target/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: 'list',
  use: { launchOptions, actionTimeout: 20_000, locale: 'en-GB', viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' },
});
