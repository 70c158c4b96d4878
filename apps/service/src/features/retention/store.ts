import { type RawBuilder, sql } from 'kysely';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import { lockMailLog } from '../emails/store.ts';

/** Deletes one batch of a workspace's rows from before a time, and says whether it found any. */
export type Sweep = (db: Db, workspaceId: string, before: Date) => Promise<boolean>;

const rowsPerBatch = 500;
const sourcesPerBatch = 50;

async function deletesAny(db: Db, statement: RawBuilder<unknown>): Promise<boolean> {
  const { numAffectedRows = 0n } = await statement.execute(db);
  return numAffectedRows > 0n;
}

export const sweepEmails: Sweep = (db, workspaceId, before) =>
  inTransaction(db, async (tx) => {
    await lockMailLog(tx, workspaceId);
    const isFound = await deletesAny(
      tx,
      sql`delete from emails where id in (
            select id from emails where workspace_id = ${workspaceId} and received_at < ${before}
            order by received_at limit ${rowsPerBatch})`,
    );
    await sql`delete from email_counts
              where workspace_id = ${workspaceId} and slot < ${before} and count = 0`.execute(tx);
    return isFound;
  });

export const sweepEvents: Sweep = (db, workspaceId, before) =>
  deletesAny(
    db,
    sql`delete from events where id in (
          select id from events where workspace_id = ${workspaceId} and occurred_at < ${before}
          limit ${rowsPerBatch})`,
  );

export const sweepImports: Sweep = (db, workspaceId, before) =>
  deletesAny(
    db,
    sql`delete from imports where id in (
          select id from imports where workspace_id = ${workspaceId} and last_received_at < ${before}
            and not exists (select from import_items where import_id = imports.id)
          limit 10)`,
  );

/**
 * An imported message's source stays as long as its row. The time is tested again outside, where
 * it is read anew after a wait, so that a source that is being saved again just now is spared.
 */
export const sweepSources: Sweep = (db, workspaceId, before) =>
  deletesAny(
    db,
    sql`delete from sources where workspace_id = ${workspaceId} and created_at < ${before} and hash in (
          select hash from sources as stored
          where workspace_id = ${workspaceId} and created_at < ${before}
            and not exists (
              select from emails where workspace_id = ${workspaceId}
                and content_hash = stored.hash collate "C" and source = 'import')
            and not exists (
              select from import_items where workspace_id = ${workspaceId} and hash = stored.hash)
          limit ${sourcesPerBatch})`,
  );
