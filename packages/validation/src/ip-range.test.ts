import { expect, test } from 'vitest';
import { parseIpRange } from './ip-range.ts';

test.each([
  ['192.0.2.7', '192.0.2.7', '192.0.2.7'],
  ['192.0.2.7/24', '192.0.2.0', '192.0.2.255'],
  ['192.0.2.9 - 192.0.2.10', '192.0.2.9', '192.0.2.10'],
  ['2001:DB8::/112', '2001:db8::', '2001:db8::ffff'],
])('reads %s', (text, first, last) => {
  expect(parseIpRange(text)).toEqual({ first, last });
});

test.each([
  '',
  '192.0.2',
  '010.0.0.1',
  '192.0.2.0/33',
  '192.0.2.9-192.0.2.1',
  '192.0.2.1-2001:db8::1',
  '192.0.2.1-nonsense',
  'fe80::1%eth0',
])('refuses %j', (text) => {
  expect(parseIpRange(text)).toBeNull();
});
