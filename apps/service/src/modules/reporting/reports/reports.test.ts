import { randomUUID } from 'node:crypto';
import { analyseMessage } from '@mailwarden/analysis';
import { contract, reportNames } from '@mailwarden/contracts';
import { startSmtpRelay } from '@mailwarden/testing';
import { isThreat } from '@mailwarden/validation';
import { sql } from 'kysely';
import { afterAll, describe, expect, inject, test, vi } from 'vitest';
import { inTransaction, openDatabase } from '../../../platform/database/database.ts';
import { reports as migration } from '../../../platform/database/migrations/0010-reports.ts';
import { threats as laterMigration } from '../../../platform/database/migrations/0012-threats.ts';
import { settingsSchema } from '../../../platform/settings/settings.ts';
import { logger, useLocation } from '../../../testing/engines.ts';
import { logArrivals, logRows, toArrival } from '../../../testing/log-rows.ts';
import { useService } from '../../../testing/service.ts';
import { removeExpired } from '../../operations/retention/service.ts';
import { createDelivery } from './schedules/delivery.ts';
import { createRelay } from './schedules/relay.ts';
import { fillWorkspace } from './testing/fill-workspace.ts';
import { expectFiguresOfRows } from './testing/recompute.ts';

const { reports, dashboard, verdicts, securityAwareness } = contract;
const never = new AbortController().signal;

function testFigures(service) {
  test('every figure is that of the raw rows and of its search, after corrections and retention too', async () => {
    const { db } = service;
    const [user, neighbour] = [await service.tenant(), await service.tenant()];
    const { workspaceId } = user;
    await fillWorkspace(db, workspaceId, 400);
    await fillWorkspace(db, neighbour.workspaceId, 40);
    await expectFiguresOfRows(db, user, { period: '30d', timeZone: 'Asia/Kolkata' });

    const logged = await user.search();
    for (const [place, { id, verdict }] of logged.slice(0, 12).entries()) {
      const next = isThreat(verdict) ? ['legit', 'lowPriority'] : ['spam', 'malware'];
      await user.call(verdicts.correct, { id, verdict: next[place % 2] });
    }
    const own = sql`workspace_id = ${workspaceId}`;
    await sql`update mailbox_items set role = case role when 'inbox' then 'trash' else 'inbox' end
              where ${own} and key like '%3'`.execute(db);
    await sql`delete from mailbox_items where ${own} and key like '%7'`.execute(db);
    await expectFiguresOfRows(db, user, { period: '90d', timeZone: 'Australia/Lord_Howe' });

    await removeExpired(db, never);
    const left = await sql`select count(*)::integer from emails where ${own}`.execute(db);
    expect(left.rows[0].count).toBeLessThan(400);
    await expectFiguresOfRows(db, user, { period: '90d', timeZone: 'America/St_Johns' });
  }, 120_000);
}

describe('on PGlite', () => testFigures(useService(useLocation('PGlite'))));

describe.skipIf(!inject('postgresUrl'))('on PostgreSQL', async () => {
  const relay = await startSmtpRelay();
  afterAll(() => relay.stop());
  const environment = { SMTP_URL: relay.url, PUBLIC_URL: 'https://console.example' };
  const location = useLocation('PostgreSQL');
  const service = useService(location, environment);
  testFigures(service);

  const lettersTo = (address) => relay.received.filter(({ to }) => to.includes(address));
  const change = (id, values) =>
    service.db.updateTable('reportSchedules').set(values).where('id', '=', id).execute();
  const owe = (id) => change(id, { settledDay: '2020-01-01' });
  const listed = async (user) => (await user.call(reports.listSchedules)).items[0];

  async function schedule(fields = {}) {
    const user = await service.tenant();
    const address = `${randomUUID()}@company.example`;
    const input = { report: 'threats', frequency: 'daily', recipients: [address], ...fields };
    return { user, address, ...(await user.call(reports.createSchedule, input)) };
  }

  /** The job's turn on another service, which has connections of its own. */
  async function syncMailbox() {
    const { db, leases, close } = await openDatabase(location, logger);
    const own = createRelay(settingsSchema.parse({ SMTP_URL: relay.url }));
    await createDelivery({ db, leases, logger, relay: own }).sendDue(never).finally(close);
  }

  test('the migration counts the mail that was there before it', async () => {
    const user = await service.tenant();
    await service.restart(async (db) => {
      await sql`drop function total_threats, place_threat, place_email, place_item, displace_item cascade;
                drop table threat_totals, inbox_threats, report_schedules;
                drop index threats_with_recipient, threats_with_sender, threats_allowed`.execute(
        db,
      );
      await fillWorkspace(db, user.workspaceId, 400);
      await sql.raw(migration + laterMigration).execute(db);
    });
    await expectFiguresOfRows(service.db, user, { period: '90d', timeZone: 'Asia/Kathmandu' });
  }, 120_000);

  test('a new workspace is told what to set up, and nobody of what they cannot open', async () => {
    const helper = await service.tenant({ role: 'help_desk', domains: ['company.example'] });
    await sql`update workspaces set add_ons = '{}' where id = ${helper.workspaceId}`.execute(
      service.db,
    );
    const { setUp, attention } = await helper.call(dashboard.get);
    expect(Object.keys(setUp).filter((step) => setUp[step])).toEqual(['hasDomains']);
    expect(attention.map(({ name }) => name)).toEqual([
      'threatsInInbox',
      'proposedRemediations',
      'failedRemediations',
    ]);
    await expect(helper.call(reports.exportThreats)).rejects.toMatchObject({
      code: 'ROLE_FORBIDDEN',
    });
  });

  test('the dashboard’s parts are together the whole', async () => {
    const user = await service.tenant();
    await fillWorkspace(service.db, user.workspaceId, 100);
    const window = { period: '30d', until: new Date().toISOString() };
    const whole = await user.call(dashboard.get, window);
    expect(whole.campaigns).not.toEqual([]);
    expect({
      setUp: await user.call(dashboard.setUp),
      ...(await user.call(dashboard.attention)),
      ...(await user.call(dashboard.volume, window)),
      ...(await user.call(dashboard.rankings, window)),
      ...(await user.call(dashboard.campaigns, window)),
    }).toEqual(whole);
  });

  test('a threat is counted in its inbox when its verdict and its folder change at once', async () => {
    const { db } = service;
    const user = await service.tenant();
    const { workspaceId } = user;
    const arrival = toArrival({});
    await inTransaction(db, (tx) => logArrivals(tx, workspaceId, [arrival]));
    const mailbox = await db
      .insertInto('mailboxes')
      .values({ workspaceId, address: arrival.recipient })
      .returning('id')
      .executeTakeFirst();
    const item = { workspaceId, mailboxId: mailbox.id, contentHash: arrival.contentHash };

    await inTransaction(db, async (tx) => {
      await tx
        .updateTable('emails')
        .set({ verdict: 'scam' })
        .where('workspaceId', '=', workspaceId)
        .execute();
      await db
        .insertInto('mailboxItems')
        .values({ ...item, key: '1', folder: 'INBOX', role: 'inbox' })
        .execute();
    });
    expect((await user.call(dashboard.get)).attention[0]).toMatchObject({ count: 1 });
  });

  test('a threat stays in its inbox until its last copy has left', async () => {
    const { db } = service;
    const user = await service.tenant();
    const { workspaceId } = user;
    await fillWorkspace(db, workspaceId, 40);
    const inInboxes = async () => (await user.call(dashboard.attention)).attention[0].count;
    const own = sql`mailbox_items where workspace_id = ${workspaceId}`;
    const before = await inInboxes();
    expect(before).toBeGreaterThan(0);

    await sql`insert into mailbox_items (workspace_id, mailbox_id, key, folder, role, content_hash)
              select workspace_id, mailbox_id, 'copy ' || key, folder, role, content_hash from ${own}`.execute(
      db,
    );
    await sql`delete from ${own} and key not like 'copy %'`.execute(db);
    expect(await inInboxes()).toBe(before);
    await sql`delete from ${own}`.execute(db);
    expect(await inInboxes()).toBe(0);
  });

  test('files hold the figures, and hostile text stays text', async () => {
    const user = await service.tenant();
    const from = { name: '', address: '=cmd@páypal.example' };
    await logRows(service.db, user.workspaceId, [
      { verdict: 'scam', from },
      { verdict: 'scam', from },
    ]);
    const read = async (path) => (await user.fetch(path)).text();

    const csv = await read('/reports/threats/export?format=csv&language=fr');
    expect(csv).toMatch(/"Synthèse";"Menaces";"[^"]+";"[^"]+";2;0\r\n/);
    expect(csv).toContain(`"Principaux expéditeurs";"'=cmd@páypal.example"`);
    expect(await read(securityAwareness.export.path)).toContain('"reader@company.example",0,2');
    for (const name of reportNames) {
      expect(await read(`${reports[name].path}/export?language=ja`)).toMatch(
        /^%PDF.*NotoSansJP.*%%EOF/s,
      );
    }
  });

  test('"send now" mails the figures and the PDF in the chosen language', async () => {
    const { user, address, id, nextAt } = await schedule({ language: 'ja' });
    expect(nextAt).toContain('T07:00:00');
    expect(await user.call(reports.sendNow, { id })).toMatchObject({
      failure: null,
      sentAt: expect.any(String),
      nextAt,
    });

    const [{ source }] = lettersTo(address);
    const { message } = (await analyseMessage(source, { domains: [], people: [] })).analysis;
    expect(message.subject).toContain('脅威レポート');
    expect(message.attachments).toMatchObject([
      { filename: expect.stringMatching(/^threats-.*\.pdf$/) },
    ]);
    expect(message.links[0].url).toContain('https://console.example/reports/threats?since=');
  });

  test('an edition is sent once, however many services are at it, and none before its time', async () => {
    const [due, early] = [await schedule(), await schedule({ frequency: 'monthly' })];
    await owe(due.id);
    await Promise.all([syncMailbox(), syncMailbox(), syncMailbox()]);
    await vi.waitFor(async () => expect((await listed(due.user)).sentAt).not.toBeNull(), 30_000);
    await syncMailbox();
    expect([lettersTo(due.address).length, lettersTo(early.address).length]).toEqual([1, 0]);
  });

  test('an edition that was missed during downtime is sent after it', async () => {
    const { address, id } = await schedule({ frequency: 'weekly' });
    await service.restart((db) =>
      sql`update report_schedules set settled_day = '2020-01-01' where id = ${id}`.execute(db),
    );
    await vi.waitFor(() => expect(lettersTo(address)).toHaveLength(1), 30_000);
  });

  test('a failure is shown, and retried after a pause', async () => {
    const { user, address, id } = await schedule();
    relay.refused.add(address);
    await owe(id);
    await syncMailbox();
    const failure = { code: 'refused', detail: '550 No such user' };
    await vi.waitFor(
      async () => expect(await listed(user)).toMatchObject({ failure, sentAt: null }),
      30_000,
    );

    relay.refused.clear();
    await syncMailbox();
    expect(lettersTo(address)).toEqual([]);
    await change(id, { retryAt: new Date() });
    await syncMailbox();
    await vi.waitFor(async () => expect((await listed(user)).failure).toBeNull(), 30_000);
    expect(lettersTo(address)).toHaveLength(1);
  });

  test('a relay’s faults are told apart', async () => {
    const letter = { subject: 'Test', text: 'Test', html: '', attachments: [] };
    const send = (SMTP_URL) =>
      createRelay(settingsSchema.parse({ SMTP_URL }))(
        ['a@company.example', 'b@company.example'],
        letter,
      );
    const stopped = await startSmtpRelay();
    await stopped.stop();
    relay.refused.add('b@company.example');
    expect(await send(relay.url)).toEqual({ code: 'someRefused', detail: 'b@company.example' });
    expect(await send(relay.url.replace('p%40ss', 'wrong'))).toMatchObject({ code: 'signIn' });
    expect(await send(stopped.url)).toMatchObject({ code: 'unreachable' });
  });
});
