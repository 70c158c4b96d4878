import type { RawBuilder } from 'kysely';
import { sql } from 'kysely';
import type { Db } from './database/database.ts';
import type { Log } from './logs/log.ts';

/** Deletes one batch of a workspace's rows from before a time, and says whether it found any. */
export type Sweep = (db: Db, workspaceId: string, before: Date) => Promise<boolean>;

export const rowsPerSweep = 500;

export async function deletesAny(db: Db, statement: RawBuilder<unknown>): Promise<boolean> {
  const { numAffectedRows = 0n } = await statement.execute(db);
  return numAffectedRows > 0n;
}

/** The sweep for a log whose rows nothing else depends on. */
export const sweepLog =
  ({ name, time }: Log): Sweep =>
  (db, workspaceId, before) =>
    deletesAny(
      db,
      sql`delete from ${sql.table(name)} where id in (
            select id from ${sql.table(name)} where workspace_id = ${workspaceId} and ${time} < ${before}
            limit ${rowsPerSweep})`,
    );
