// Has the release write the three fixtures beside this file. Run it with a built checkout of the
// release (commit ca83a65): npx tsx apps/service/src/platform/database/testing/write-released-site.ts CHECKOUT
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { findFreePort } from '@mailwarden/testing';
import { cases, longLink, ofEveryVerdict, toSource } from './released-mail.ts';

/** What the release answered, just before it was stopped. */
export interface ReleasedAnswers {
  writtenAt: string;
  workspaceId: string;
  /** It has one message, and an indicator for it that no job has looked at yet. */
  pendingWorkspaceId: string;
  linkToken: string;
  calls: { path: string; body?: object; answer: unknown }[];
}

interface Row {
  id: string;
  subject: string;
  verdict: string;
  status: string;
}
type Answer = Row & { items: Row[]; version: number };

const bin = join(process.argv[2] ?? '', 'apps/cli/bin/mailwarden.js');
const data = fs.mkdtempSync(join(tmpdir(), 'mailwarden-release-'));
const port = String(await findFreePort());
const admin = { email: 'admin@company.example', password: 'only for these tests' };
const environment = {
  MAILWARDEN_SECRET: 'a secret only for these tests',
  MAILWARDEN_ADMIN_EMAIL: admin.email,
  MAILWARDEN_ADMIN_PASSWORD: admin.password,
  PUBLIC_URL: 'https://console.example',
};
let cookie = '';
let workspaceId = '';

async function call<Body = Answer>(method: string, path: string, body?: object): Promise<Body> {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    headers: { cookie, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
  return (await response.json()) as Body;
}

async function until<Found>(find: () => Promise<Found | false | undefined>): Promise<Found> {
  for (let tries = 0; tries < 600; tries++) {
    const found = await find();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Gave up on ${find}`);
}

/** Answers the function that stops it. */
async function start(more = {}): Promise<(signal?: NodeJS.Signals) => Promise<unknown>> {
  const child = spawn(process.execPath, [bin, 'service', '--port', port, '--data', data], {
    env: { ...environment, ...more },
    stdio: 'ignore',
  });
  process.on('exit', () => child.kill());
  await until(() => call('POST', '/session/login', admin).catch(() => undefined));
  workspaceId = (await call<Row[]>('GET', '/workspaces'))[0]?.id ?? '';
  return (signal) => {
    child.kill(signal);
    return once(child, 'exit');
  };
}

const list = async (path: string): Promise<Row[]> =>
  (await call('GET', `${path}?perPage=200`)).items;
const named = async (subject: string): Promise<Row[]> =>
  (await list('/emails')).filter((row) => row.subject === subject);
const inbox = (name: string): string =>
  join(data, 'maildir', workspaceId, `${name}@company.example`);

async function deliver(subject: string, source: string, name = 'ana'): Promise<void> {
  const before = (await named(subject)).length;
  for (const part of ['tmp', 'cur', 'new'])
    fs.mkdirSync(join(inbox(name), part), { recursive: true });
  const draft = join(inbox(name), 'tmp', 'draft');
  fs.writeFileSync(draft, source);
  fs.renameSync(draft, join(inbox(name), 'new', randomUUID()));
  await until(async () => (await named(subject)).length > before);
}

async function importFile(source: string): Promise<void> {
  const body = new FormData();
  body.append('file', new Blob([source]), 'message.eml');
  const { id } = await call('POST', '/emails/import', body);
  await until(async () => (await call('GET', `/emails/imports/${id}`)).status === 'done');
}

type Subject = keyof typeof cases;
const receive = (subject: Subject, name?: string): Promise<void> =>
  deliver(subject, toSource(subject, cases[subject]), name);
const upload = (subject: Subject): Promise<void> => importFile(toSource(subject, cases[subject]));
const idOf = async (subject: string): Promise<string> => (await named(subject))[0]?.id ?? '';
const correct = async (subject: Subject, verdict: string): Promise<unknown> =>
  call('PUT', `/emails/${await idOf(subject)}/correction`, { verdict });
const convicted = (subject: Subject): Promise<unknown> =>
  until(async () => (await named(subject)).every(({ verdict }) => verdict === 'phishing'));
const change = async (path: string, settings: object): Promise<unknown> =>
  call('PATCH', path, { version: (await call('GET', path)).version, ...settings });
const finished = ({ id }: Row): Promise<unknown> =>
  until(async () => (await call('GET', `/remediations/${id}`)).status !== 'pending');

async function moveToSpam(subject: string): Promise<Row> {
  const target = { kind: 'emails', ids: [await idOf(subject)] };
  const remediation = await call('POST', '/remediations', { target, action: 'moveToSpam' });
  await finished(remediation);
  return remediation;
}

async function logMail(): Promise<void> {
  await receive('Judged differently');
  await change('/settings/general', {
    domains: ['company.example'],
    people: [{ name: 'Helen Marsh', address: 'helen@company.example' }],
  });
  await receive('Judged differently', 'ben');
  for (const name of ['ana', 'ben', 'cleo']) await receive('For everyone', name);
  for (const [name, draft] of Object.entries(ofEveryVerdict)) {
    await deliver(`Delivered ${name}`, toSource(`Delivered ${name}`, draft));
    await importFile(toSource(`Imported ${name}`, draft));
  }
  await upload('Choir 1');
}

async function addIndicators(): Promise<void> {
  await call('POST', '/indicators', { entries: ['standing.example', longLink] });
  await receive('Under an indicator');
  await receive('Newsletter under an indicator');
  await receive('Phishing under an indicator');
  await upload('Under a long indicator');

  const phishing = { action: 'moveToSpam', destination: null, autoRemediation: true };
  await change('/settings/email-protection/antiphishing', { policies: { phishing } });
  await receive('Convicted later');
  await receive('Spam convicted later');
  await upload('Imported before its indicator');
  await call('POST', '/indicators', { entries: ['convicted.example'] });
  await convicted('Convicted later');
}

async function addCorrections(): Promise<void> {
  await receive('Harvest 1');
  await receive('Harvest 2');
  await correct('Harvest 1', 'phishing');
  await convicted('Harvest 2');
  await receive('Harvest 3');
  await upload('Harvest 4');

  await receive('Statement 1');
  await receive('Statement 2');
  await correct('Statement 2', 'legit');
  await receive('Statement 3');

  await receive('Ledger 1');
  await receive('Ledger 2');
  await correct('Ledger 1', 'phishing');
  await convicted('Ledger 2');
}

/** Answers the token of a rewritten link. */
async function act(): Promise<string> {
  // In monitoring mode, each conviction of delivered mail has made a proposal. The oldest is approved.
  const proposal = (await list('/remediations')).at(-1);
  await finished(await call('POST', `/remediations/${proposal?.id}/approval`, {}));
  await moveToSpam('Delivered sign-in');
  const { id } = await moveToSpam('Delivered pills');
  await finished(await call('POST', `/remediations/${id}/undo`, {}));
  await call('POST', '/allow-block-list', { list: 'block', entries: ['blocked.example'] });
  await call('POST', '/allow-block-list', { list: 'allow', entries: ['friend@allowed.example'] });
  await call('POST', '/saved-searches', {
    log: 'emails',
    name: 'Threats',
    query: 'verdict:phishing',
    period: '7d',
  });
  await call('POST', `/emails/${await idOf('Delivered inheritance')}/reports`);

  await change('/settings/general', { mode: 'protection' });
  await change('/settings/url-protection', { isRewriting: true, scope: 'external' });
  await receive('Blocked');
  await receive('Rewritten', 'dan');
  return until(async () => {
    const files = fs.readdirSync(inbox('dan'), { recursive: true, withFileTypes: true });
    const sources = files
      .filter((file) => file.isFile())
      .map((file) => fs.readFileSync(join(file.parentPath, file.name), 'utf8'));
    return /\/l\/([\w-]+)/.exec(sources.join().replace(/=\r?\n/g, ''))?.[1];
  });
}

async function recordAnswers(): Promise<ReleasedAnswers['calls']> {
  const ofEmails = (await list('/emails')).flatMap(({ id }) =>
    ['', '/correction', '/decision', '/remediations'].map((part) => `/emails/${id}${part}`),
  );
  const ofRemediations = (await list('/remediations')).map(
    ({ id }) => `/remediations/${id}/results`,
  );
  const lists = ['emails', 'remediations', 'indicators', 'allow-block-list', 'reported-emails'];
  const settings = ['/settings/general', '/settings/url-protection', '/saved-searches?log=emails'];
  const feeds = ['emails', 'remediations/auto', 'remediations/manual'];
  const requests: { path: string; body?: object }[] = [
    ...[...ofEmails, ...ofRemediations, ...settings].map((path) => ({ path })),
    ...lists.map((name) => ({ path: `/${name}?perPage=200` })),
    ...feeds.map((name) => ({
      path: `/tenants/${workspaceId}/logs/${name}/search`,
      body: { limit: 200 },
    })),
  ];
  const calls = [];
  for (const { path, body } of requests)
    calls.push({ path, body, answer: await call(body ? 'POST' : 'GET', path, body) });
  return calls;
}

/** A database that was closed cleanly reads only its last checkpoint from the write-ahead log. */
function blankUnusedWal(database: string): void {
  const [pageSize, segmentSize] = [8192, 16 * 1024 ** 2];
  const control = fs.readFileSync(join(database, 'global', 'pg_control'));
  const checkpoint = Number(control.readBigUInt64LE(32));
  const page = (checkpoint % segmentSize) - (checkpoint % pageSize);
  for (const name of fs.readdirSync(join(database, 'pg_wal'))) {
    if (!/^[\dA-F]{24}$/.test(name)) continue;
    const path = join(database, 'pg_wal', name);
    if (Number.parseInt(name.slice(-8), 16) !== Math.floor(checkpoint / segmentSize)) {
      fs.rmSync(path);
      continue;
    }
    const segment = fs.readFileSync(path).fill(0, pageSize, page);
    fs.writeFileSync(path, segment.fill(0, Math.min(page + 2 * pageSize, segmentSize)));
  }
}

function saveFixtures(answers: ReleasedAnswers): void {
  const fixture = (name: string): string => join(import.meta.dirname, name);
  const backup = [bin, 'backup', fixture('backup.gz'), '--data', data, '--overwrite'];
  execFileSync(process.execPath, backup, { env: environment });
  fs.chmodSync(fixture('backup.gz'), 0o644);
  blankUnusedWal(join(data, 'database'));
  const archive = execFileSync('tar', ['-c', '-f', '-', '--numeric-owner', '.'], {
    cwd: data,
    maxBuffer: 2 ** 30,
  });
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };
  fs.writeFileSync(fixture('data-folder.tar.br'), brotliCompressSync(archive, { params }));
  fs.writeFileSync(fixture('answers.json.gz'), gzipSync(JSON.stringify(answers)));
}

let stop = await start({ CLAMD_URL: `tcp://127.0.0.1:${await findFreePort()}` });
await receive('Missed by ClamAV');
await stop();

stop = await start();
await logMail();
await addIndicators();
await addCorrections();
// The release looks at each change a second time, within a minute and a half, and then forgets it.
await sleep(100_000);
const linkToken = await act();
await sleep(3000);
const answers = { workspaceId, linkToken, calls: await recordAnswers() };

({ id: workspaceId } = await call('POST', '/workspaces', { name: 'Pending', addOns: [] }));
await call('POST', '/workspaces/switch', { workspaceId });
await receive('Pending');
await call('POST', '/indicators', { entries: ['pending.example'] });
await stop('SIGKILL');

saveFixtures({ ...answers, pendingWorkspaceId: workspaceId, writtenAt: new Date().toISOString() });
fs.rmSync(data, { recursive: true });
