import { createLogger } from '@mailwarden/server';
import type { PostgresPool } from 'kysely';
import type { DatabaseLocation } from '../database.ts';
import { openEmbedded } from '../embedded/embedded.ts';
import type { PoolClient } from '../engine.ts';
import { openPostgres } from '../postgres.ts';

/** One transaction with no time limit, on a database opened without running migrations. */
export interface LongTransaction {
  query<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  /** Hands out this transaction's connection. */
  pool: PostgresPool;
}

/** With these settings a value's text reads back as the same value, and no timeout applies. */
const settings = {
  client_encoding: 'UTF8',
  DateStyle: 'ISO',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  extra_float_digits: '3',
  statement_timeout: '0',
  lock_timeout: '0',
  transaction_timeout: '0',
  idle_in_transaction_session_timeout: '0',
};

/** Applies only the settings that this version of PostgreSQL knows. */
const applySettings = `
  select set_config(key, value, true) from json_each_text($1::text::json)
  where key in (select name from pg_settings)`;

function toTransaction(client: PoolClient): LongTransaction {
  const lent = { query: client.query.bind(client), release: () => {} };
  return {
    query: async <Row>(text: string, values: unknown[] = []) =>
      (await client.query<Row>(text, values)).rows,
    pool: { connect: async () => lent, end: async () => {} },
  };
}

export async function inLongTransaction<Result>(
  { url, dataFolder }: DatabaseLocation,
  mode: 'isolation level repeatable read read only' | 'read write',
  work: (tx: LongTransaction) => Promise<Result>,
): Promise<Result> {
  // No log is needed: failures are thrown, and the embedded upkeep would only log that it waited.
  const logger = createLogger('silent');
  const engine = url
    ? await openPostgres(url, logger, 'mailwarden backup')
    : await openEmbedded(dataFolder, logger);
  let client: PoolClient | undefined;
  try {
    client = await engine.patientPool.connect();
    const tx = toTransaction(client);
    await tx.query(`begin ${mode}`);
    await tx.query(applySettings, [JSON.stringify(settings)]);
    const result = await work(tx);
    await tx.query('commit');
    return result;
  } catch (error) {
    await client?.query('rollback', []).catch(() => {});
    throw error;
  } finally {
    client?.release();
    await engine.close();
  }
}
