import { sql } from 'kysely';
import type { Sweep } from '../../../platform/sweep.ts';
import { deleteSources } from '../../messages/index.ts';
import { undoDeadline } from '../../remediation/index.ts';

const sourcesPerSweep = 50;

/** An imported message's source stays as long as its row, and a replaced one while it can be put back. */
export const sweepSources: Sweep = async (db, workspaceId, before) => {
  const { rows } = await sql<{ hash: string }>`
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
    limit ${sourcesPerSweep}`.execute(db);
  const hashes = rows.map(({ hash }) => hash);
  return hashes.length > 0 && deleteSources(db, workspaceId, hashes, before);
};
