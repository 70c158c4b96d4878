import type { EngineName, EngineReport, Examination } from '@mailwarden/analysis';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { ExaminationRef } from './examination-store.ts';
import { hasMissedScan, isOwnExamination } from './examination-store.ts';

/** A message that an engine was unavailable to scan. */
export interface MissedScan
  extends ExaminationRef,
    Pick<Examination, 'message' | 'border' | 'findings'> {
  workspaceId: string;
  reports: EngineReport[];
  /** The ids of a few of its copies, any of which may still be readable. */
  emailIds: string[];
}

/** The missed scans that are due, in all workspaces, longest waiting first. */
export async function listMissedScans(
  db: Db,
  engines: EngineName[],
  limit: number,
): Promise<MissedScan[]> {
  const missed = engines.map((engine) => JSON.stringify([{ kind: 'unavailable', engine }]));
  const { rows } = await sql<MissedScan>`
    select workspace_id, content_hash, variant, message, border, reports, assessment -> 'findings' as findings,
      array(select id::text from emails where ${isOwnExamination} limit 5) as email_ids
    from examinations where rescan_at <= now() and reports @> any(${missed}::text[]::jsonb[])
    order by rescan_at limit ${limit}`.execute(db);
  return rows;
}

/** A scan that is still missed is retried after a pause that doubles, from a minute to 17 hours. */
export async function saveRescan(
  tx: Db,
  scan: ExaminationRef & { workspaceId: string },
  reports: EngineReport[],
): Promise<void> {
  const next = sql`now() + interval '1 minute' * 2 ^ least(rescans, 10)`;
  await sql`
    update examinations set reports = ${JSON.stringify(reports)}::text::jsonb, rescans = rescans + 1,
      rescan_at = ${hasMissedScan(reports) ? next : null}
    where workspace_id = ${scan.workspaceId} and content_hash = ${scan.contentHash} and variant = ${scan.variant}`.execute(
    tx,
  );
}
