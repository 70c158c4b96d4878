import { type RawBuilder, sql } from 'kysely';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Log } from '../../../platform/logs/log.ts';
import { lockMailLog } from '../../messages/index.ts';
import { undoDeadline } from '../../remediation/index.ts';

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

/** For a log whose rows nothing else depends on. */
export const sweepLog =
  ({ name, time }: Log): Sweep =>
  (db, workspaceId, before) =>
    deletesAny(
      db,
      sql`delete from ${sql.table(name)} where id in (
            select id from ${sql.table(name)} where workspace_id = ${workspaceId} and ${time} < ${before}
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

/** One that was approved or retried late stays until it can no longer be undone. */
export const sweepRemediations: Sweep = (db, workspaceId, before) =>
  deletesAny(
    db,
    sql`delete from remediations where id in (
          select id from remediations where workspace_id = ${workspaceId} and started_at < ${before}
            and not exists (select from message_actions as message_action
              where remediation_id = remediations.id and message_action.status <> 'proposed' and ${undoDeadline} > now())
          limit 1)`,
  );

export const sweepReports: Sweep = (db, workspaceId, before) =>
  deletesAny(
    db,
    sql`delete from reported_emails where id in (
          select id from reported_emails where workspace_id = ${workspaceId} and reported_at < ${before}
            and not exists (
              select from email_reports where cluster_id = reported_emails.id and reported_at >= ${before})
          limit ${rowsPerBatch})`,
  );

/** A copy may be dated at its making, so it could pass for new mail for as long as the log reaches back. */
export const sweepReplacements: Sweep = (db, workspaceId, before) =>
  deletesAny(
    db,
    sql`delete from replacements as copy where workspace_id = ${workspaceId} and created_at < ${before}
          and not exists (select from rewritten_messages as message
            where (message.mailbox_id, message.content_hash) = (copy.mailbox_id, copy.content_hash))`,
  );

/**
 * An imported message's source stays as long as its row, and a replaced one as long as it can be put back. The time is tested again outside, where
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
            and not exists (
              select from message_actions as message_action
              where workspace_id = ${workspaceId} and kept_source = stored.hash and ${undoDeadline} > now())
          limit ${sourcesPerBatch})`,
  );
