import { defineConfig } from '@playwright/test';

/** The checks that install and build everything anew, which take too long for `npm test`. */
export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/deployment',
  workers: 1,
  reporter: 'list',
  timeout: 30 * 60_000,
  expect: { timeout: 120_000 },
});
