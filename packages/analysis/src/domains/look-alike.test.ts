import { expect, it } from 'vitest';
import { normalHost } from './domain-names.ts';
import { imitationFinder } from './look-alike.ts';

const findImitation = imitationFinder(['northwind.example']);

it.each([
  ['paypa1.test', 'paypal.com', 'twin'],
  ['p\u0430ypal.test', 'paypal.com', 'twin'],
  ['login.rnicros0ft.test', 'microsoft.com', 'twin'],
  ['northvvind.example', 'northwind.example', 'twin'],
  ['nörthwind.example', 'northwind.example', 'twin'],
  ['nortwhind.example', 'northwind.example', 'cousin'],
  ['northwind.test', 'northwind.example', 'cousin'],
  ['northwind-group.example', 'northwind.example', 'cousin'],
  ['paypal-secure.test', 'paypal.com', 'cousin'],
  ['paypal.com.evil.test', 'paypal.com', 'cousin'],
  ['paypal.github.io', 'paypal.com', 'cousin'],
])('%s imitates %s as a %s', (host, imitated, likeness) => {
  expect(findImitation(normalHost(host))).toMatchObject({ imitated, likeness });
});

it.each([
  'mail.northwind.example',
  'northwind.helpdesk.test',
  'amazon.co.jp',
  'paypay.ne.jp',
  'apple-orchard.test',
  'apply.test',
  'bücher.example',
  '',
])('%j imitates nobody', (host) => {
  expect(findImitation(normalHost(host))).toBeNull();
});
