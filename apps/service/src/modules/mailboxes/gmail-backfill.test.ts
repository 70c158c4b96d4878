import { mailboxesContract as contract } from '@mailwarden/contracts';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { daysAgo, mail } from '../../connectors/testing/fixture.ts';
import { useLocation } from '../../testing/engines.ts';
import { startGmail } from '../../testing/gmail.ts';
import { useService } from '../../testing/service.ts';

describe.skipIf(!inject('postgresUrl'))('on PostgreSQL', async () => {
  const google = await startGmail();
  afterAll(() => google.stop());
  const environment = { ...google.environment, GMAIL_BACKFILL_MB_PER_DAY: '0.001' };
  const service = useService(useLocation('PostgreSQL'), environment);

  test('a backfill that has used its share of the bandwidth waits, and new mail does not', async () => {
    const user = await service.tenant();
    const store = google.mailbox(google.adminEmail);
    for (let count = 0; count < 15; count++)
      await store.deliver(mail('Old'), { arrivedAt: daysAgo(1) });
    const serviceAccount = { keyFile: google.keyFile, adminEmail: google.adminEmail };
    await user.call(contract.connect, {
      draft: { provider: 'google', serviceAccount },
      backfillDays: 7,
    });
    await expect
      .poll(() => user.call(contract.list))
      .toMatchObject({ items: [{ health: 'healthy' }] });

    await store.deliver(mail('New'));
    await expect.poll(() => user.search('subject:New')).toHaveLength(1);
    expect((await user.call(contract.list)).items).toMatchObject([{ fault: null, waiting: 5 }]);
  });
});
