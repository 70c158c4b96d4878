import { generalSettingsContract, mailboxesContract } from '@mailwarden/contracts';
import { makeMessage, withResultsUnder } from '@mailwarden/testing';
import { expect, test } from 'vitest';
import { describeOnBothEngines } from '../../../testing/engines.ts';
import { maildirSystem, openOffice } from '../../../testing/mail-systems.ts';
import { useService } from '../../../testing/service.ts';
import { toSenderCheckNotice } from './sender-check-notice.ts';
import type { SenderCheck } from './sender-check-store.ts';

const server = 'mx.company.example';

function checks(
  length: number,
  name: string | null,
  more: Partial<SenderCheck> = {},
): SenderCheck[] {
  return Array.from({ length }, (_, index) => ({
    senderDomain: `sender${index}.example`,
    isBelieved: false,
    unverifiedServer: name,
    ...more,
  }));
}

const oneOwner = checks(50, server).map((check, index) => ({
  ...check,
  senderDomain: `host${index}.forger.example`,
}));
const unoffered = { problem: 'unverifiedResults', offer: null };

test.each([
  [
    'nine in ten',
    [...checks(45, server), ...checks(5, null)],
    { messages: 50, offer: { server, messages: 45 } },
  ],
  ['fewer than nine in ten', [...checks(44, server), ...checks(6, null)], unoffered],
  ['a few messages', checks(19, server), unoffered],
  ['the subdomains of one sender', oneOwner, unoffered],
  ['an IP address for a name', checks(50, '192.0.2.1'), unoffered],
  [
    'a few forgeries',
    [...checks(3, server), ...checks(47, null)],
    { problem: 'noResults', offer: null },
  ],
])('words the notice for %s', (_, recent, notice) => {
  expect(toSenderCheckNotice(recent, [])).toMatchObject(notice);
});

test.each([
  ['hardly any mail', checks(4, null), []],
  [
    'mostly believed results',
    [...checks(24, server), ...checks(26, null, { isBelieved: true })],
    [],
  ],
  ['a name within a listed one', checks(50, server), ['company.example']],
])('gives no notice for %s', (_, recent, relays) => {
  expect(toSenderCheckNotice(recent, relays)).toBeNull();
});

describeOnBothEngines((location) => {
  const service = useService(location);

  test('a connection offers the name on its outside mail, until that is listed', async () => {
    const { user, stores, logged } = await openOffice(service, maildirSystem(location), [
      'ana',
      'ben',
    ]);
    const other = await openOffice(service, maildirSystem(location));
    const noticeOf = async ({ call } = user) =>
      (await call(mailboxesContract.getOverview)).connections[0].senderCheckNotice;
    for (let index = 0; index < 20; index++) {
      const message = withResultsUnder(server, `sam@sender${index}.example`);
      for (const store of stores) await store.deliver(message);
    }
    const hopFrom = (ip: string) => [`Received: from pc ([${ip}]) by ${server}`];
    await stores[0].deliver(makeMessage({ headers: hopFrom('198.51.100.9') }));
    await stores[0].deliver(makeMessage({ headers: hopFrom('10.0.0.9') }));
    await logged(42);
    expect(await noticeOf()).toEqual({
      problem: 'unverifiedResults',
      messages: 21,
      offer: { server, messages: 20 },
    });
    expect(await noticeOf(other.user)).toBeNull();

    const { version } = await user.call(generalSettingsContract.get);
    await user.call(generalSettingsContract.update, { version, trustedRelays: [server] });
    expect(await noticeOf()).toBeNull();
  });
});
