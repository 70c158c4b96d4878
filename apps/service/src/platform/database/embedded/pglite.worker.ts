import { parentPort, workerData } from 'node:worker_threads';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { openDurablePglite } from './durable-pglite.ts';
import type { QueryResult, ThreadReply, ThreadRequest } from './protocol.ts';

const pglite = await openDurablePglite(workerData);
// Going through `pg` gives values the same types as a PostgreSQL server's.
const client = new pg.Client(createPgConfig(pglite));
await client.connect();

async function run(text: string, values: readonly unknown[] = []): Promise<ThreadReply> {
  try {
    const { command, rowCount, rows = [] } = await client.query(text, [...values]);
    return { result: { command, rowCount, rows } as QueryResult };
  } catch (error) {
    // Any error but an SQL error leaves PGlite in an unknown state, so let the thread end.
    if (!(error instanceof Error && 'severity' in error)) throw error;
    const { message, code } = error as pg.DatabaseError;
    return { error: { message, code } };
  }
}

parentPort?.on('message', async (request: ThreadRequest) => {
  if (request !== 'close') return parentPort?.postMessage(await run(request.text, request.values));
  await pglite.close();
  process.exit(0);
});
parentPort?.postMessage('ready');
