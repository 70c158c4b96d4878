import { remediationsContract as contract, urlProtectionContract } from '@mailwarden/contracts';
import { makeMessage } from '@mailwarden/testing';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { createMaildirConnector } from '../../connectors/maildir/maildir.ts';
import { createServerLeases } from '../../platform/database/leases.ts';
import { describeOnPostgres, logger } from '../../testing/engines.ts';
import { eventually, maildirSystem, openOffice } from '../../testing/mail-systems.ts';
import { useService } from '../../testing/service.ts';
import { findMailbox } from '../mailboxes/mailbox-store.ts';
import { createPendingActions } from './carry-out/pending-actions.ts';

const publicUrl = 'https://console.example';

describeOnPostgres((location) => {
  const service = useService(location, { PUBLIC_URL: publicUrl });

  /** Keeps the service off the mailbox until `release`, and runs its actions through a meddler. */
  async function takeOver({ user: { workspaceId }, addresses: [address] }) {
    const { db } = service;
    const stored = await findMailbox(db, workspaceId, { address });
    const leases = createServerLeases(location.url, logger);
    onTestFinished(leases.close);
    const { release } = await eventually(async () => {
      const lease = await leases.tryLease(`mailbox ${stored.id}`);
      expect(lease).toBeTruthy();
      return lease;
    });
    const connector = createMaildirConnector(`${location.dataFolder}/maildir`, workspaceId);
    const real = await connector.open(address);
    const pendingActions = createPendingActions({ db });
    const run = (meddle) =>
      pendingActions.run({ db, stored, mailbox: { ...real, ...meddle(real) } }, true);
    return { run, release };
  }

  test('a message that its reader moves during a hard delete is still deleted', async () => {
    const office = await openOffice(service, maildirSystem(location));
    const { user, stores, logged, finished, layout } = office;
    const [store] = stores;
    store.deliver(makeMessage({ subject: 'A' }));
    const target = { kind: 'emails', ids: (await logged(1)).map(({ id }) => id) };
    const { run, release } = await takeOver(office);
    const remediation = await user.call(contract.create, {
      target,
      action: 'hardDelete',
      confirmHardDelete: true,
    });

    await run((real) => ({
      read: (...args) =>
        real.read(...args).finally(() => store.change(store.inspect()[0], { folder: 'Work' })),
    }));
    expect(await layout()).toEqual(['A in Work']);
    expect(await user.call(contract.get, remediation)).toMatchObject({ status: 'pending' });

    await release();
    expect(await finished(remediation)).toMatchObject({ status: 'remediated' });
    expect(await layout()).toEqual([]);
  });

  test('a hard delete says so when its reader keeps making copies', async () => {
    const office = await openOffice(service, maildirSystem(location));
    const { user, stores, logged, layout } = office;
    const source = makeMessage({ subject: 'A' });
    stores[0].deliver(source);
    const target = { kind: 'emails', ids: (await logged(1)).map(({ id }) => id) };
    const { run } = await takeOver(office);
    const request = { target, action: 'hardDelete', confirmHardDelete: true };
    const { id } = await user.call(contract.create, request);

    const copyFirst = (real) => ({
      destroy(items) {
        stores[0].deliver(source, { folder: 'Trash' });
        return real.destroy(items);
      },
    });
    while (await run(copyFirst));
    expect(await layout()).toEqual(['A in Trash']);
    expect((await user.call(contract.listResults, { id })).items).toMatchObject([
      { status: 'failed', reason: 'copyLeft' },
    ]);
  });

  test('a rewrite that is taken up after a key rotation leaves one copy', async () => {
    const office = await openOffice(service, maildirSystem(location));
    const { user, stores, logged, finished, snapshot } = office;
    const [store] = stores;
    await office.protect();
    await user.call(urlProtectionContract.update, {
      version: 0,
      isRewriting: true,
      scope: 'external',
    });
    const original = makeMessage({ html: '<a href="https://partner.example/">Open</a>' });
    const arrivedAt = new Date();
    store.deliver(original, { arrivedAt });
    await logged(1);
    const rewriting = await finished((await user.call(contract.list)).items[0]);
    const [underOldKey] = await snapshot();

    // As a crash between inserting the copy and removing the original would have left it.
    const { release } = await takeOver(office);
    store.deliver(original, { arrivedAt });
    const ofRewriting = sql`remediation_id = ${rewriting.id}`;
    await sql`update message_actions set status = 'pending' where ${ofRewriting}`.execute(
      service.db,
    );
    await user.call(urlProtectionContract.rotateKey);
    await release();

    const actions = sql`select status from message_actions where ${ofRewriting}`;
    await expect
      .poll(() => actions.execute(service.db))
      .toMatchObject({ rows: [{ status: 'done' }] });
    const copies = await snapshot();
    expect(copies.map(({ source }) => source.includes(`${publicUrl}/l/`))).toEqual([true]);
    expect(copies).not.toEqual([underOldKey]);
  });
});
