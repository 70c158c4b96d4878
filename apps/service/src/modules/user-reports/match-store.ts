import type { Forwarded } from '@mailwarden/analysis';
import type { ReporterKind } from '@mailwarden/domain';
import { foldText } from '@mailwarden/validation';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import { foldMessageId, foldShort } from '../../platform/logs/searchable.ts';
import { campaignOf } from '../messages/index.ts';

export interface Original {
  id: string;
  subject: string;
  fromAddress: string;
}

const originalColumns = sql`id, subject, from_address`;

export async function findOriginal(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<Original | undefined> {
  const { rows } = await sql<Original>`
    select ${originalColumns} from emails where workspace_id = ${workspaceId} and id = ${id}`.execute(
    db,
  );
  return rows[0];
}

/**
 * The logged email that a user forwarded. Prefers their own copy, and then a match on content,
 * Message-ID or subject, in that order. Without a sender, a Message-ID or subject is matched only
 * in their own mail.
 */
export async function matchOriginal(
  db: Db,
  workspaceId: string,
  { reporter, reportedAt }: { reporter: string; reportedAt: Date },
  forwarded: Forwarded,
): Promise<Original | undefined> {
  const [from, subject] = [foldShort(forwarded.from), foldText(forwarded.subject)];
  const messageId = foldMessageId(forwarded.messageId);
  const isOwn = sql`folded_recipient = ${foldShort(reporter)}`;
  const isFrom = from ? sql`folded_from = ${from}` : isOwn;
  const hasContent = sql`content_hash = ${forwarded.contentHash}`;
  const hasId = messageId ? sql`folded_message_id = ${messageId}` : sql`false`;
  const hasSubject = from || subject ? sql`folded_subject = ${subject}` : sql`false`;
  const { rows } = await sql<Original>`
    select ${originalColumns} from emails
    where workspace_id = ${workspaceId} and (${hasContent} or (${isFrom} and (${hasId} or ${hasSubject})))
      and recipient not in (select address from mailboxes where workspace_id = ${workspaceId} and is_report_mailbox)
    order by ${isOwn} desc, ${hasContent} desc, (${hasId}) is true desc, received_at <= ${reportedAt} desc, received_at desc
    limit 1`.execute(db);
  return rows[0];
}

/** The cluster of an email's campaign. Mail that is not logged is matched by sender and subject. */
export async function matchCluster(
  db: Db,
  workspaceId: string,
  about: { emailId: string | null; subject: string; fromAddress: string },
): Promise<string | undefined> {
  const isAlike = about.emailId
    ? sql`email_id in (${campaignOf(workspaceId, about.emailId)})`
    : sql`email_id is null and (folded_from, folded_subject) = (${foldText(about.fromAddress)}, ${foldText(about.subject)})`;
  const { rows } = await sql<{ id: string }>`
    select id from reported_emails where workspace_id = ${workspaceId} and ${isAlike}
    order by reported_at limit 1`.execute(db);
  return rows[0]?.id;
}

export interface Report {
  reporter: string;
  reportedBy: ReporterKind;
  reportedAt: Date;
}

/** False when the same person has reported the same email before. */
export async function insertReport(
  tx: Db,
  workspaceId: string,
  { reporter, reportedBy, reportedAt }: Report,
  about: { clusterId: string; emailId: string | null; unmatched: Forwarded | null },
): Promise<boolean> {
  const unmatched = about.unmatched && JSON.stringify(about.unmatched);
  const added = await tx
    .insertInto('emailReports')
    .values({ workspaceId, reporter, reportedBy, reportedAt, ...about, unmatched })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  // A backfill can bring an earlier report after a later one.
  await sql`update reported_emails set reported_at = ${reportedAt}
    where workspace_id = ${workspaceId} and id = ${about.clusterId} and reported_at > ${reportedAt}`.execute(
    tx,
  );
  return added !== undefined;
}

export interface UnmatchedReport extends Report {
  id: string;
  workspaceId: string;
  unmatched: Forwarded;
}

/** The unmatched reports filed since `since`, in all workspaces. */
export async function listUnmatched(db: Db, since: Date): Promise<UnmatchedReport[]> {
  const { rows } = await sql<UnmatchedReport>`
    select id, workspace_id, reporter, reported_by, reported_at, unmatched from email_reports
    where unmatched is not null and filed_at > ${since} order by filed_at desc limit 1000`.execute(
    db,
  );
  return rows;
}

/** Deletes a report, and its cluster if that is now empty. False if the report was already gone. */
export async function deleteReport(tx: Db, { workspaceId, id }: UnmatchedReport): Promise<boolean> {
  const report = await tx
    .deleteFrom('emailReports')
    .where((eb) => eb.and({ workspaceId, id }))
    .returning('clusterId')
    .executeTakeFirst();
  if (!report) return false;
  await sql`delete from reported_emails where workspace_id = ${workspaceId} and id = ${report.clusterId}
    and not exists (select from email_reports where cluster_id = reported_emails.id)`.execute(tx);
  return true;
}
