import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mailboxesContract as contract } from '@mailwarden/contracts';
import { hangFiles, makeMessage } from '@mailwarden/testing';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { useLocation } from '../../testing/engines.ts';
import { maildirSystem, openOffice } from '../../testing/mail-systems.ts';
import { useService } from '../../testing/service.ts';

const canHang = process.platform === 'linux' && inject('postgresUrl');

describe.skipIf(!canHang)('on PostgreSQL', () => {
  const location = useLocation('PostgreSQL');
  const service = useService(location);

  test('Maildirs that hang fail alone, and recover', async () => {
    // One more than Node has threads for files.
    const hung = ['a', 'b', 'c', 'd', 'e'];
    const office = await openOffice(service, maildirSystem(location), [...hung, 'sound']);
    const neighbour = await openOffice(service, maildirSystem(location));
    const { user } = office;
    const root = join(location.dataFolder, 'maildir', user.workspaceId);
    const homes = office.addresses.slice(0, -1).map((address) => join(root, address));
    for (const home of homes) writeFileSync(join(home, 'tmp/1'), makeMessage());
    const { release } = await hangFiles(homes.map((home) => join(home, 'tmp/1')));
    onTestFinished(release);
    for (const home of homes) renameSync(join(home, 'tmp/1'), join(home, 'new/1'));

    const faults = async () => (await user.call(contract.list)).items.map(({ fault }) => fault);
    const timeout = { problem: 'timeout', detail: 'ETIMEDOUT' };
    await expect.poll(faults).toEqual([...hung.map(() => timeout), null]);

    mkdirSync(join(root, `late@${office.domain}`, 'new'), { recursive: true });
    for (const { stores, logged } of [office, neighbour]) {
      stores.at(-1).deliver(makeMessage());
      await logged(1);
    }
    await expect
      .poll(() => user.call(contract.getOverview))
      .toMatchObject({ connections: [{ fault: null, mailboxes: { failing: 5, healthy: 2 } }] });

    await release();
    await office.logged(6);
    await expect.poll(faults).toEqual(Array(7).fill(null));
  });
});
