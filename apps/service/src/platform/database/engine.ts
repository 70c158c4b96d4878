import type { PostgresPool, PostgresPoolClient } from 'kysely';

/** The part of a `pg` pool that Kysely and pg-boss use. */
export interface Pool extends PostgresPool {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export type PoolClient = PostgresPoolClient;

/** PostgreSQL, as a server or embedded. Nothing above this interface knows which. */
export interface Engine {
  /** Its statements are ended at the time limit. */
  pool: Pool;
  /** For migrations, which take as long as they take. */
  patientPool: Pool;
  close(): Promise<void>;
}

export const statementTimeLimitMs = 30_000;
