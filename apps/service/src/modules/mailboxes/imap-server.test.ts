import { mailboxesContract as contract } from '@mailwarden/contracts';
import { makeMessage, startDovecot, stockLimits } from '@mailwarden/testing';
import { sql } from 'kysely';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { useLocation } from '../../testing/engines.ts';
import { imapSystem, openOffice } from '../../testing/mail-systems.ts';
import { useService } from '../../testing/service.ts';

const namesFor = (count) => Array.from({ length: count }, (_, index) => `user${index + 100}`);
const countIn = (dovecot, pattern) => dovecot.readLog().match(pattern)?.length ?? 0;
const refusalsBy = (dovecot) => countIn(dovecot, /auth failed/g);

describe.skipIf(!inject('postgresUrl'))('on a Dovecot with its stock limits', () => {
  const service = useService(useLocation('PostgreSQL'));

  async function start({ skip }, settings = []) {
    const dovecot = await startDovecot([...stockLimits, ...settings]);
    if (!dovecot) skip();
    onTestFinished(dovecot.stop);
    return dovecot;
  }

  async function open(dovecot, count) {
    const office = await openOffice(service, imapSystem(dovecot), namesFor(count));
    onTestFinished(() => office.user.call(contract.disconnect, { id: office.connectionId }));
    return office;
  }

  const faultsOf = async ({ user }) =>
    (await user.call(contract.list)).items.map(({ fault }) => fault?.problem);

  /** Gives each mailbox a sync run, as its next poll would, and waits for them all. */
  async function pollAll({ connectionId }) {
    const own = sql`connection_id = ${connectionId}`;
    await sql`update mailboxes set due_at = now(), wakes = wakes + 1 where ${own}`.execute(
      service.db,
    );
    const { rows } = await sql`select now()::text as since`.execute(service.db);
    const due = sql`select from mailboxes where ${own} and due_at <= ${rows[0].since}::timestamptz`;
    await expect.poll(async () => (await due.execute(service.db)).rows).toEqual([]);
  }

  test('more mailboxes than it has logins, in two workspaces, leave most logins to its users', async (context) => {
    const dovecot = await start(context);
    const [large, small] = [await open(dovecot, 102), await open(dovecot, 3)];
    const sessions = () => countIn(dovecot, /Login: /g) - countIn(dovecot, /imap\(.*Disconnected/g);
    await expect.poll(sessions).toBe(25);
    expect(dovecot.readLog()).not.toContain('process_limit');

    for (const office of [large, small]) {
      office.stores.at(-1).deliver(makeMessage());
      const last = sql`address = ${office.addresses.at(-1)}`;
      // The small workspace has its share of the watches. The large one's last mailbox is polled.
      if (office === large)
        await sql`update mailboxes set due_at = now() where ${last}`.execute(service.db);
      await expect.poll(office.user.search).toHaveLength(1);
    }
  });

  test('one stale password is tried once, across polls and a restart, until someone asks', async (context) => {
    const dovecot = await start(context);
    const office = await open(dovecot, 3);
    const { user, addresses, connectionId: id } = office;
    const mailboxes = addresses.map((address, index) => ({
      address,
      password: index === 0 ? 'stale' : dovecot.passwordOf(address),
    }));
    await user.call(contract.update, {
      id,
      version: 1,
      draft: { ...office.draft, master: null, mailboxes },
    });
    await expect.poll(() => faultsOf(office)).toEqual(['credentialsRefused', undefined, undefined]);
    await service.restart();
    for (let round = 0; round < 2; round++) await pollAll(office);
    expect(await faultsOf(office)).toEqual(['credentialsRefused', undefined, undefined]);
    expect(refusalsBy(dovecot)).toBe(1);

    await user.call(contract.check, { id });
    await expect.poll(() => refusalsBy(dovecot)).toBeGreaterThan(1);
  });

  test('a changed master password pauses the connection short of a ban, and an edit resumes it', async (context) => {
    const dovecot = await start(context);
    const office = await open(dovecot, 12);
    const { user, connectionId: id } = office;
    dovecot.changeMasterPassword('changed');
    await expect
      .poll(async () => {
        await pollAll(office);
        return new Set(await faultsOf(office));
      })
      .toEqual(new Set(['credentialsRefused', 'loginsPaused']));
    expect(refusalsBy(dovecot)).toBeLessThanOrEqual(5);

    const draft = { ...office.draft, master: { user: 'master', password: 'changed' } };
    await user.call(contract.update, { id, version: 1, draft });
    await expect.poll(async () => new Set(await faultsOf(office))).toEqual(new Set([undefined]));
  });

  async function tryOut(dovecot, count, master) {
    const user = await service.tenant({ role: 'admin.vade' });
    const addresses = namesFor(count).map((name) => `${name}@company.example`);
    const { draft } = imapSystem(dovecot)(user, addresses);
    const changed = { ...draft, master: { ...draft.master, ...master } };
    return (await user.call(contract.test, { draft: changed })).checks;
  }

  test('a test with a wrong master password does not try it on ten mailboxes', async (context) => {
    const dovecot = await start(context);
    const checks = await tryOut(dovecot, 10, { password: 'wrong' });
    expect(checks[0].fault).toMatchObject({ problem: 'credentialsRefused' });
    expect(refusalsBy(dovecot)).toBeLessThanOrEqual(3);
  });

  test('an administrator acts for each user by SASL, on a server that knows no separator', async (context) => {
    const dovecot = await start(context, ['auth_master_user_separator =']);
    expect(await tryOut(dovecot, 1, { usesAuthzid: true })).toMatchObject([{ fault: null }]);
    expect(dovecot.readLog()).toContain('Login: user=<user100@company.example>');
  });

  test('without SASL PLAIN, the administrator’s own mailbox is not taken for a user’s', async (context) => {
    const dovecot = await start(context, ['auth_mechanisms = login']);
    const admin = { user: 'admin', password: dovecot.passwordOf('admin'), usesAuthzid: true };
    expect(await tryOut(dovecot, 1, admin)).toMatchObject([{ fault: { detail: 'AUTH=PLAIN' } }]);
  });
});
