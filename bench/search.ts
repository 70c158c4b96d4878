// Loads a mail log of each size into PostgreSQL, and times the first page of each kind of query
// through the built gateway. The baseline is the same server and table before the search indexes
// are built, when it has only the one on time.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger } from '@mailwarden/server';
import { createPostgresDatabase, postgres, startRealServer } from '@mailwarden/testing';
import { openDatabase } from '../apps/service/src/platform/database/database.ts';
import { serve } from '../e2e/support/command.ts';
import { adminEnvironment } from '../e2e/support/site.ts';
import { queryKinds } from './search/kinds.ts';
import { dropSearchIndexes, loadMail } from './search/load.ts';
import { type Get, measureCall, measureExport, signIn } from './search/measure.ts';

const table: Record<string, Record<string, number>> = {};

async function measureKinds(
  get: Get,
  column: string,
  { procedure = 'emails.list', runs = 5, percentile = 50, countUpTo = 0 },
): Promise<void> {
  for (const [kind, input] of Object.entries(queryKinds)) {
    table[kind] = {
      ...table[kind],
      [column]: await measureCall(get, procedure, { ...input, countUpTo }, { runs, percentile }),
    };
  }
}

async function measureSize(url: string, dataFolder: string, size: number): Promise<void> {
  const server = await serve(['start', '--data', dataFolder], {
    ...adminEnvironment,
    DATABASE_URL: url,
  });
  const { db, close } = await openDatabase({ url, dataFolder }, createLogger('silent'));
  try {
    const workspace = await db.selectFrom('workspaces').select('id').executeTakeFirstOrThrow();
    const buildIndexes = await dropSearchIndexes(db);
    await loadMail(db, workspace.id, size);
    const get = await signIn(server);
    await measureKinds(get, `baseline ${size}`, {});
    await buildIndexes();
    await measureKinds(get, `page ${size}`, { runs: 100, percentile: 95 });
    await measureKinds(get, `counted ${size}`, { runs: 20, percentile: 95, countUpTo: 10_000 });
    await measureKinds(get, `histogram ${size}`, { procedure: 'emails.histogram' });
    console.log('Milliseconds. Pages at the 95th percentile, baselines and histograms the median:');
    console.table(table);
    console.log(await measureExport(server, get, 'csv'));
  } finally {
    await Promise.all([server.stop(), close()]);
  }
}

const database = await startRealServer(postgres);
if (!database) throw new Error('This benchmark needs PostgreSQL');
const dataFolder = await mkdtemp(join(tmpdir(), 'mailwarden-bench-'));
try {
  const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100_000, 1_000_000];
  for (const size of sizes)
    await measureSize(await createPostgresDatabase(database.url), dataFolder, size);
} finally {
  await Promise.all([database.stop(), rm(dataFolder, { recursive: true })]);
}
