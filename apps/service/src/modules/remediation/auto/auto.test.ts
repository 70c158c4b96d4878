import { remediationsContract } from '@mailwarden/contracts';
import { deceptiveLink, makeMessage } from '@mailwarden/testing';
import { expect, test } from 'vitest';
import { describeOnEitherEngine } from '../../../testing/engines.ts';
import { maildirSystem, openOffice } from '../../../testing/mail-systems.ts';
import { useService } from '../../../testing/service.ts';
import { createAutoRemediation } from './service.ts';

describeOnEitherEngine((location) => {
  const service = useService(location);

  /** Four threats in an inbox, and a way to put events about them into the outbox and read it. */
  async function open() {
    const { user, stores, logged, protect, setPolicy } = await openOffice(
      service,
      maildirSystem(location),
    );
    for (const subject of 'abcd') stores[0].deliver(makeMessage({ subject, html: deceptiveLink }));
    const emails = await logged(4);
    await protect();
    await setPolicy('antiphishing', 'phishing', { autoRemediation: true });
    const { db } = service;
    const { workspaceId } = user;

    return async (from, to, cause) => {
      const events = emails.slice(from, to).map(({ id }) => ({
        kind: 'verdict',
        emailId: id,
        before: 'legit',
        after: 'phishing',
        cause,
      }));
      await db
        .insertInto('outbox')
        .values(events.map((event) => ({ workspaceId, event: JSON.stringify(event) })))
        .execute();
      await createAutoRemediation({ db, limit: 3, onWake() {} }).readOutbox(workspaceId);
      return (await user.call(remediationsContract.list, { order: 'asc' })).items;
    };
  }

  test('nothing is pulled for an indicator that has been removed since', async () => {
    const read = await open();
    expect(await read(0, 2, { kind: 'indicator', values: ['collect.example'] })).toEqual([]);
  });

  test('rescans that come a few at a time count together towards the approval limit', async () => {
    const read = await open();
    await read(0, 2, { kind: 'rescan' });
    expect(await read(2, 4, { kind: 'rescan' })).toMatchObject([
      { hold: null },
      { hold: 'tooMany' },
    ]);
  });
});
