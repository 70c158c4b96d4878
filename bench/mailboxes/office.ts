import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@mailwarden/server';
import {
  createPostgresDatabase,
  type Dovecot,
  makeMessage,
  postgres,
  startDovecot,
  startRealServer,
} from '@mailwarden/testing';
import { openPostgres } from '../../apps/service/src/platform/database/postgres.ts';
import { serve } from '../../e2e/support/command.ts';
import { admin, adminEnvironment } from '../../e2e/support/site.ts';

/** The built product on PostgreSQL, beside a Dovecot. */
export interface Office {
  url: string;
  dovecot: Dovecot;
  call<Reply>(method: string, path: string, body?: object): Promise<Reply>;
  /** Over TLS, as the master user. */
  connect(addresses: string[], backfillDays: number): Promise<void>;
  /** Does now what the disk and the database would do in the background after a bulk of writes. */
  settle(): Promise<void>;
  residentMiB(): number;
}

const paragraph = '<p>The figures are attached. <a href="https://docs.example/q3">Report</a></p>\n';

export const addressesOf = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${name}${index}@company.example`);

/** Of about 4 kB. */
export const messageAbout = (subject: string): string =>
  makeMessage({ subject, html: paragraph.repeat(50) });

export async function until(isDone: () => Promise<boolean>, pauseMs: number): Promise<void> {
  while (!(await isDone())) await sleep(pauseMs);
}

async function signIn(url: string): Promise<Office['call']> {
  let cookie = '';
  async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    cookie ||= response.headers.get('set-cookie')?.split(';')[0] ?? '';
    return (await response.json()) as Reply;
  }
  await call('POST', '/session/login', admin);
  return call;
}

export async function withOffice(
  work: (office: Office) => Promise<void>,
  settings: Record<string, string> = {},
): Promise<void> {
  const [database, dovecot] = [await startRealServer(postgres), await startDovecot()];
  if (!database || !dovecot) throw new Error('This benchmark needs PostgreSQL and Dovecot');
  const dataFolder = await mkdtemp(join(tmpdir(), 'mailwarden-bench-'));
  const stored = {
    DATABASE_URL: await createPostgresDatabase(database.url),
    MAILWARDEN_SECRET: 'only for this benchmark',
  };
  const server = await serve(['start', '--data', dataFolder], {
    ...adminEnvironment,
    ...stored,
    ...settings,
  });
  try {
    const call = await signIn(server.url);
    const { host, tlsPort: port, certificate: certificateAuthority, master } = dovecot;
    await work({
      url: server.url,
      dovecot,
      call,
      async connect(addresses, backfillDays) {
        const mailboxes = addresses.map((address) => ({ address }));
        const draft = { provider: 'imap', host, port, certificateAuthority, master, mailboxes };
        await call('POST', '/settings/mail-connections', { draft, backfillDays });
      },
      async settle() {
        const { pool, close } = await openPostgres(stored.DATABASE_URL, createLogger('silent'));
        await pool.query('vacuum analyze').finally(close);
        execFileSync('sync');
      },
      residentMiB: () =>
        Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.pid}`])) / 1024),
    });
  } finally {
    process.stderr.write((await server.stop()).stderr);
    await Promise.all([dovecot.stop(), database.stop(), rm(dataFolder, { recursive: true })]);
  }
}
