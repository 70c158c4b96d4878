import type { Logger } from '@mailwarden/server';
import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import { repeat } from '../repeat.ts';
import { refuseOlderServices } from './connected-services.ts';
import { openEmbedded } from './embedded/embedded.ts';
import type { Pool } from './engine.ts';
import { createLocalLeases, createServerLeases, type Leases } from './leases.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';
import { analyseOutgrownTables } from './statistics.ts';
import type { Tables } from './tables.ts';

/**
 * What a store function takes: the database, or a transaction on it. The embedded engine has one
 * connection, so inside a transaction use only the transaction, and never wait on the network.
 */
export type Db = Kysely<Tables>;

export interface Database {
  db: Db;
  pool: Pool;
  leases: Leases;
  close(): Promise<void>;
}

export interface DatabaseLocation {
  /** A PostgreSQL server. Without it, the database is embedded in the data folder. */
  url: string | undefined;
  dataFolder: string;
}

const statisticsIntervalMs = 2000;

export async function openDatabase(location: DatabaseLocation, logger: Logger): Promise<Database> {
  const { pool, patientPool, close } = location.url
    ? await openPostgres(location.url, logger)
    : await openEmbedded(location.dataFolder, logger);
  try {
    if (location.url) await refuseOlderServices(patientPool);
    await migrate(patientPool);
  } catch (error) {
    await close();
    throw error;
  }
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  const leases = location.url ? createServerLeases(location.url, logger) : createLocalLeases();
  const statistics = repeat(() => analyseOutgrownTables(pool), statisticsIntervalMs, logger);
  return { db, pool, leases, close: () => statistics.stop().then(leases.close).then(close) };
}

type Task = () => Promise<void>;
const tasksBeforeCommit = new WeakMap<Db, Task[]>();

export function inTransaction<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    const tasks: Task[] = [];
    tasksBeforeCommit.set(tx, tasks);
    const result = await work(tx);
    for (const task of tasks) await task();
    return result;
  });
}

/** Runs a task after the rest of the transaction's work. It suits the last lock in the lock order. */
export function beforeCommit(tx: Db, task: Task): void {
  const tasks = tasksBeforeCommit.get(tx);
  if (!tasks) throw new Error('beforeCommit needs a transaction from inTransaction');
  tasks.push(task);
}

/** Waits until no other transaction, in any process, holds the same name. */
export async function lockUntilCommit(tx: Db, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
}

/** Ids come from callers, and PostgreSQL answers a malformed one with an error, not with no row. */
export function isUuid(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);
}

/** The same, for a table whose ids are a `bigint`. */
export function isSerial(text: string): boolean {
  return /^\d{1,18}$/.test(text);
}
