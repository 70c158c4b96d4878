import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startMetrics } from '@mailwarden/server';
import { deceptiveLink, findFreePort, makeMessage } from '@mailwarden/testing';
import { expect, test } from 'vitest';
import { composeService } from '../../../compose.ts';
import { deliverToMaildir } from '../../../connectors/maildir/deliver.ts';
import { openDatabase } from '../../../platform/database/database.ts';
import { settingsSchema } from '../../../platform/settings/settings.ts';
import { describeOnEitherEngine, logger } from '../../../testing/engines.ts';
import { offline } from '../../../testing/service.ts';
import { insertWorkspace } from '../../identity/stores/workspace-store.ts';

test('there are no metrics unless a port is given', async () => {
  expect(await startMetrics({ METRICS_HOST: '127.0.0.1' }, logger)).toBeUndefined();
});

describeOnEitherEngine((location) => {
  test('metrics follow the mail and the mailboxes, and outlast the database', async () => {
    const environment = { METRICS_PORT: String(await findFreePort()) };
    const metrics = await startMetrics(environment, logger);
    await expect(startMetrics(environment, logger)).rejects.toMatchObject({
      code: 'cannotServeMetrics',
    });
    async function scrape() {
      const text = await (
        await fetch(`http://127.0.0.1:${environment.METRICS_PORT}/metrics`)
      ).text();
      return Object.fromEntries(
        Array.from(text.matchAll(/^mailwarden_(.+) (\S+)$/gm), ([, name, value]) => [
          name,
          Number(value),
        ]),
      );
    }

    const database = await openDatabase(location, logger);
    const { dataFolder } = location;
    const workspaceId = await insertWorkspace(database.db, { name: 'Watched', people: [] });
    const [root, address] = [join(dataFolder, 'maildir'), 'ana@company.example'];
    const source = Buffer.from(makeMessage({ html: deceptiveLink }));
    await deliverToMaildir(root, {
      workspaceId,
      address,
      folder: 'inbox',
      name: 'one',
      arrivedAt: new Date(),
      isRead: false,
      source,
    });
    const app = await composeService({
      database,
      settings: settingsSchema.parse(offline),
      dataFolder,
      logger,
      metrics,
    });
    await app.inject('/no/such/route');

    await expect.poll(scrape, { interval: 250 }).toMatchObject({
      database_up: 1,
      'mailboxes{health="healthy"}': 1,
      'mailboxes{health="failing"}': 0,
      mail_connections_failing: 0,
      mailbox_lag_seconds: expect.any(Number),
      'messages_judged_total{verdict="phishing"}': 1,
      'messages_judged_total{verdict="malware"}': 0,
      'messages_waiting{source="new"}': 0,
      remediation_steps_pending: 0,
      'jobs{queue="import-batch",state="failed"}': 0,
      'http_request_duration_seconds_count{server="service",method="GET",route="none",status="404"}': 1,
    });
    rmSync(join(root, workspaceId, address), { recursive: true });
    await expect.poll(scrape, { interval: 250 }).toMatchObject({
      mail_connections_failing: 1,
      'mailboxes{health="healthy"}': 0,
      'mailboxes{health="failing"}': 1,
    });

    await app.close();
    await database.close();
    const withoutDatabase = await scrape();
    expect(withoutDatabase.database_up).toBe(0);
    expect(withoutDatabase).not.toHaveProperty('remediation_steps_pending');
    await metrics.close();
  });
});
