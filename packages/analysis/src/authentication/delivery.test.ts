import { expect, it } from 'vitest';
import { parseMime } from '../parsing/parse-mime.ts';
import { type Delivery, readDelivery } from './delivery.ts';

const byGoogle = 'Received: from out.shop.test (out.shop.test. [192.0.2.1]) by mx.google.com';
const byPostfix = 'Received: from out.shop.test (out.shop.test [192.0.2.1]) by mx.corp.test';
const forgedHop = 'Received: from a.test (a.test [203.0.113.9]) by mx.google.com';

function results(text: string): string {
  return `Authentication-Results: ${text}`;
}

async function deliveryOf(headers: string[], trustedRelays: string[] = []): Promise<Delivery> {
  return readDelivery(
    await parseMime(Buffer.from([...headers, 'From: a@shop.test\n\n'].join('\n'))),
    { domains: [], trustedRelays },
  );
}

it.each([
  [
    'Google, beside its own hop',
    ['Received: by 2002:a05::1 with SMTP', byGoogle, results('mx.google.com; dmarc=pass')],
    { dmarc: 'pass', spf: 'unknown', checkedBy: 'mx.google.com' },
  ],
  [
    'not a copy under the real one',
    [byGoogle, results('mx.google.com; spf=fail'), results('mx.google.com; dmarc=pass')],
    { spf: 'fail', dmarc: 'unknown' },
  ],
  [
    'not a copy under an earlier hop',
    [byGoogle, forgedHop, results('mx.google.com; dmarc=pass')],
    { dmarc: 'unknown', checkedBy: null },
  ],
  [
    'not Google’s name in another provider’s mailbox',
    [byPostfix, results('mx.google.com; dmarc=pass'), forgedHop],
    { dmarc: 'unknown', checkedBy: null },
  ],
  [
    'filters that write a header each',
    [results('mx.corp.test; dmarc=fail'), results('mx.corp.test 1; spf=softfail'), byPostfix],
    { dmarc: 'fail', spf: 'softfail', checkedBy: 'mx.corp.test' },
  ],
  [
    'no pass under the hop of a server that may write none',
    ['Received: from mx (mx [10.0.0.2]) by store', byPostfix, results('corp.test; dmarc=pass')],
    { dmarc: 'unknown', checkedBy: null, unverifiedServer: 'corp.test' },
  ],
  [
    'a failure there, which no sender would forge',
    [byPostfix, results('mx.corp.test; dkim=pass header.d=shop.test; dmarc=fail')],
    { dmarc: 'fail', dkim: 'unknown', checkedBy: null, unverifiedServer: 'mx.corp.test' },
  ],
  [
    'not a server’s name in the client’s certificate',
    [
      'Received: from a.test (a.test [192.0.2.1]) (Client CN "x by mx.google.com y") by mx.corp.test',
      results('mx.google.com; dmarc=pass'),
    ],
    { dmarc: 'unknown' },
  ],
  [
    'Microsoft, without a server id',
    [
      'Received: from a.prod.outlook.com (2603:10b6:5::1) by b.prod.outlook.com with HTTPS',
      results(
        'spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=shop.test; dkim=none;dmarc=bestguesspass',
      ),
      'Received: from out.shop.test (192.0.2.1) by c.mail.protection.outlook.com (10.1.1.1)',
    ],
    { spf: 'pass', dkim: 'none', dmarc: 'none', checkedBy: 'c.mail.protection.outlook.com' },
  ],
  [
    'not results smuggled in an address',
    [
      byGoogle,
      results('mx.google.com; spf=none (a; dkim=pass) smtp.mailfrom="; dmarc=pass "@a.test'),
    ],
    { spf: 'none', dkim: 'unknown', dmarc: 'unknown' },
  ],
])('trusts %s', async (_name, headers, authentication) => {
  expect(await deliveryOf(headers)).toMatchObject({ authentication, clientIp: '192.0.2.1' });
});

it.each([
  ['dkim=fail header.d=a.test; dkim=pass header.i=@mail.shop.test', true],
  ['spf=pass smtp.mail=bounce@shop.test', true],
  ['dmarc=pass header.from=shop.test', true],
  ['dmarc=pass header.from=other.test', false],
  ['spf=pass smtp.mailfrom=a@other.test; dkim=pass header.d=other.test', false],
  ['spf=pass smtp.mailfrom=a@shop.test; dmarc=fail', false],
])('with %j, a confirmed sender is %s', async (stated, isConfirmed) => {
  const headers = [byGoogle, results(`mx.google.com; ${stated}`)];
  expect((await deliveryOf(headers)).confirmedBy).toBe(isConfirmed ? 'domain' : null);
});

it.each([
  [['shop.test'], 'domain'],
  [['shop.test', 'other.test'], null],
  [[], null],
])('a DKIM pass that names no domain, with signatures of %j', async (signers, confirmedBy) => {
  const signatures = signers.map((signer) => `DKIM-Signature: v=1; s=a;\n d=${signer}; b=x`);
  const headers = [results('mx.corp.test; dkim=pass'), byPostfix, ...signatures];
  expect(await deliveryOf(headers)).toMatchObject({ confirmedBy });
});

it.each([
  ['', 'b.prod.outlook.com (2603:10b6:5::1)', 'c.mail.protection.outlook.com'],
  ['mx.microsoft.com 1; ', 'b.prod.outlook.com (2603:10b6:5::1)', 'c.mail.protection.outlook.com'],
  ['', 'b.prod.partner.outlook.cn (2406:e500:c311::1)', 'c.mail.protection.partner.outlook.cn'],
])('Exchange Online’s form %j counts, with or without listed relays', async (id, inner, edge) => {
  const headers = [
    `Received: from ${inner} by ${inner.split(' ')[0]} with HTTPS`,
    results(`${id}spf=fail smtp.mailfrom=shop.test; dmarc=fail header.from=shop.test`),
    `Received: from out.shop.test (192.0.2.1) by ${edge} (10.1.1.1)`,
  ];
  for (const relays of [[], ['gateway.test'], ['gateway.test', '198.51.100.0/24']]) {
    expect(await deliveryOf(headers, relays)).toMatchObject({
      clientIp: '192.0.2.1',
      authentication: { dmarc: 'fail' },
    });
  }
});

it.each([
  ['from [198.51.100.7] (unknown [192.0.2.1]) by mx.corp.test', '192.0.2.1'],
  ['from a.test ([192.0.2.1] helo=[198.51.100.7]) by mx.corp.test', '192.0.2.1'],
  ['from a.test (a.test [IPv6:2001:DB8:0::1%eth0]) by mx.corp.test', '2001:db8::1'],
  ['from a.test (a.test [999.0.2.1]) by mx.corp.test (192.0.2.9)', null],
])('takes the client address of %j', async (received, clientIp) => {
  expect(await deliveryOf([`Received: ${received}`])).toMatchObject({ clientIp });
});

const fromRelay = [
  'Received: from gw.filter.test (gw.filter.test. [198.51.100.20]) by mx.google.com',
  results('mx.google.com; spf=fail; dkim=pass header.d=shop.test; dmarc=fail'),
];
const byRelay = 'Received: from out.shop.test ([192.0.2.1]) by gw.filter.test';

it.each([
  [
    'an unknown relay is the client',
    [],
    [...fromRelay, results('filter.test; spf=pass'), byRelay],
    { clientIp: '198.51.100.20', authentication: { spf: 'fail' } },
  ],
  [
    'a trusted relay names the client and states the results',
    ['198.51.100.0/24', 'filter.test'],
    [...fromRelay, results('filter.test; spf=pass'), byRelay, forgedHop],
    { clientIp: '192.0.2.1', authentication: { spf: 'pass', dmarc: 'unknown' } },
  ],
  [
    'behind a silent relay, only a valid signature counts',
    ['198.51.100.1-198.51.100.30'],
    [...fromRelay, byRelay, results('mx.google.com; spf=pass')],
    { confirmedBy: 'domain', authentication: { spf: 'unknown', dkim: 'pass', dmarc: 'unknown' } },
  ],
  [
    'a relay’s address further down is the sender’s word',
    ['203.0.113.9'],
    [byPostfix, forgedHop, byRelay],
    { clientIp: '192.0.2.1', border: { by: 'mx.corp.test' } },
  ],
  [
    'a listed server may sign with another name than its hop',
    ['auth.provider.test'],
    [byPostfix, results('auth.provider.test; dmarc=pass')],
    { authentication: { dmarc: 'pass', checkedBy: 'auth.provider.test' } },
  ],
  [
    'once servers are listed, no other is believed',
    ['auth.provider.test'],
    [results('other.test; dmarc=pass'), byPostfix],
    { authentication: { dmarc: 'unknown' } },
  ],
  [
    'a client that greets with a listed name is no relay',
    ['out.shop.test'],
    [byPostfix, forgedHop, results('mx.google.com; dmarc=pass')],
    { clientIp: '192.0.2.1', authentication: { dmarc: 'unknown' } },
  ],
])('with trusted relays, %s', async (_name, relays, headers, expected) => {
  expect(await deliveryOf(headers, relays)).toMatchObject(expected);
});
