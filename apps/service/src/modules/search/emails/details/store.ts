import type { EmailDetails, EmailFindings, EmailRow } from '@mailwarden/contracts';
import { sql } from 'kysely';
import { type Db, isUuid } from '../../../../platform/database/database.ts';
import { isoTime } from '../../../../platform/logs/iso-time.ts';
import { findingsOf, mailLog } from '../../../messages/index.ts';

export interface LoggedEmail extends EmailRow, Pick<EmailDetails, 'source' | 'recordedAt'> {
  contentHash: string;
  findings: EmailFindings;
}

export async function findEmail(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<LoggedEmail | undefined> {
  if (!isUuid(id)) return undefined;
  const { rows } = await sql<LoggedEmail>`
    select ${mailLog.columns}, source, content_hash, ${findingsOf} as findings,
      ${isoTime(sql`to_timestamp(position / 1e6)`)} as recorded_at
    from emails
    where workspace_id = ${workspaceId} and id = ${id}`.execute(db);
  return rows[0];
}
