// Times the lists on both engines, and the previews on PostgreSQL, through the built gateway.
// Arguments: `lists` or `previews` to run only that part, then the number of rows in the mail log.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '@mailwarden/server';
import { createPostgresDatabase, postgres, startRealServer } from '@mailwarden/testing';
import { type Db, openDatabase } from '../apps/service/src/platform/database/database.ts';
import { signInToApi } from '../e2e/support/api.ts';
import { serve } from '../e2e/support/command.ts';
import { adminEnvironment } from '../e2e/support/site.ts';
import { entriesFrom, timeOf } from './protection/entries.ts';
import { timeBareInsert, timeMatching } from './protection/lists.ts';
import { loadDecidedMail } from './protection/mail.ts';
import { entriesInUse, previews, replayEveryRow } from './protection/previews.ts';

type Mutate = (procedure: string, input: object) => Promise<{ total: number; added: unknown[] }>;

const [part, rows = '1000000'] = process.argv.slice(2);
const batchSize = 10_000;

async function signIn(url: string): Promise<Mutate> {
  const { cookie } = await signInToApi(url);
  return async (procedure, input) => {
    const response = await fetch(`${url}/trpc/${procedure}`, {
      method: 'POST',
      headers: { cookie, 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    if (!response.ok) throw new Error(`${procedure}: ${await response.text()}`);
    return ((await response.json()) as { result: { data: never } }).result.data;
  };
}

/** Runs the product. Without a database URL, it uses the embedded engine. */
async function withProduct(
  url: string | null,
  work: (mutate: Mutate) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'mailwarden-bench-'));
  const server = await serve(['start', '--data', folder], {
    ...adminEnvironment,
    ...(url && { DATABASE_URL: url }),
  });
  try {
    await work(await signIn(server.url));
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}

async function onPostgres(
  serverUrl: string,
  work: (mutate: Mutate, db: Db, workspaceId: string) => Promise<void>,
): Promise<void> {
  const url = await createPostgresDatabase(serverUrl);
  await withProduct(url, async (mutate) => {
    const { db, close } = await openDatabase({ url, dataFolder: '' }, createLogger('silent'));
    const { id } = await db.selectFrom('workspaces').select('id').executeTakeFirstOrThrow();
    await work(mutate, db, id).finally(close);
  });
}

async function save(mutate: Mutate, entries: string[], list = 'block'): Promise<void> {
  const { added } = await mutate('allowBlockList.create', { list, entries });
  if (added.length !== entries.length) throw new Error('Some entries were refused');
}

async function measureLists(serverUrl: string): Promise<void> {
  const table: Record<string, object> = {};
  const note = (length: number, figures: object): void => {
    table[length] = { ...table[length], ...figures };
  };
  const lengths = Array.from({ length: 10 }, (_, step) => (step + 1) * batchSize);
  const batchUpTo = (length: number): string[] => entriesFrom(length - batchSize, batchSize);

  await onPostgres(serverUrl, async (mutate, db, workspaceId) => {
    note(0, await timeMatching(db, workspaceId));
    for (const length of lengths) {
      note(length, { save: await timeOf(1, () => save(mutate, batchUpTo(length))) });
      note(length, { 'bare insert': await timeBareInsert(db, batchUpTo(length)) });
      note(length, await timeMatching(db, workspaceId));
    }
  });
  await withProduct(null, async (mutate) => {
    for (const length of lengths) {
      note(length, { 'save, embedded': await timeOf(1, () => save(mutate, batchUpTo(length))) });
    }
  });
  console.log('Milliseconds, by the length of the list after 10,000 more entries are saved:');
  console.table(table);
}

async function measurePreviews(mutate: Mutate, db: Db, workspaceId: string): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  async function measureAll(column: string): Promise<void> {
    for (const [name, [procedure, input]] of Object.entries(previews)) {
      const row = table[name] ?? {};
      table[name] = row;
      row[column] = await timeOf(3, async () => {
        row.changed = (await mutate(procedure, input)).total;
      });
    }
  }

  await loadDecidedMail(db, workspaceId, Number(rows));
  for (const list of ['allow', 'block'] as const) await save(mutate, entriesInUse(list), list);
  await measureAll('1,000 entries');
  for (let first = 0; first < 90_000; first += batchSize)
    await save(mutate, entriesFrom(first, batchSize));
  await measureAll('91,000 entries');

  const baseline: Record<string, number> = {};
  baseline['91,000 entries'] = await timeOf(1, async () => {
    baseline.changed = await replayEveryRow(db, workspaceId);
  });
  console.log(`Milliseconds for a preview of ${rows} rows, the median of three:`);
  console.table({ ...table, 'Baseline: the switch, row by row': baseline });
}

const database = await startRealServer(postgres);
if (!database) throw new Error('This benchmark needs PostgreSQL');
try {
  if (part !== 'previews') await measureLists(database.url);
  if (part !== 'lists') await onPostgres(database.url, measurePreviews);
} finally {
  await database.stop();
}
