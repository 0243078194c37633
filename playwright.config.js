import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
});
