import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Windows on one screen take the focus from each other, which closes fields, menus and tooltips.
  workers: 1,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
});
