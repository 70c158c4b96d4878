import { expect, test } from 'vitest';
import { fewDaysLeft } from './expiry.ts';

test.each([
  ['active', 30.5, null],
  ['active', 30, 30],
  ['suspended', 0.1, 1],
  ['active', -0.1, 1],
  ['expired', -1, null],
  ['revoked', 5, null],
])('%s, with %d days to go, warns of %s', (status, days, shown) => {
  const expiresAt = new Date(days * 86_400_000).toISOString();
  expect(fewDaysLeft({ status, expiresAt }, 0)).toBe(shown);
});
