import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts'],
    execArgv: ['--import', new URL('./scripts/register-typescript.js', import.meta.url).href],
    // Generous on purpose: these end a hang, and must never decide a test on a slow machine.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
