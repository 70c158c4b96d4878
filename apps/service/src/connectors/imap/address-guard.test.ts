import { expect, it } from 'vitest';
import { guardAddresses, isPublicAddress } from './address-guard.ts';

it.for([
  ...['0.0.0.0', '10.1.2.3', '100.64.0.1', '100.127.255.255', '127.0.0.1', '169.254.1.1'],
  ...['172.16.0.1', '172.31.255.255', '192.168.1.1', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'ff02::1', '2001:db8::1'],
  ...['::ffff:127.0.0.1', '::ffff:a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
  ...['', 'mail.example', '010.0.0.1'],
])('does not take %j for a public address', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

it.for(['9.255.255.255', '100.128.0.0', '172.32.0.0', '223.255.255.255', '2a00::1', '2001:200::1'])(
  'takes %s for a public address',
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

const [inside, outside] = ['10.0.0.1', '100.128.0.0'];
const guarding = (addresses, security, allowsPrivateAddress) => () =>
  guardAddresses(addresses, { host: 'mail.example', security, allowsPrivateAddress });

it('refuses a host of which any address is private, unless that is allowed', () => {
  expect(guarding([outside, inside], 'tls', false)).toThrow('privateAddress mail.example');
  expect(guarding([outside, inside], 'tls', true)).not.toThrow();
  expect(guarding([outside], 'starttls', false)).not.toThrow();
});

it('lets no password cross the internet in the clear', () => {
  expect(guarding([inside, outside], 'none', true)).toThrow('tlsUnavailable');
  expect(guarding([inside], 'none', true)).not.toThrow();
});
