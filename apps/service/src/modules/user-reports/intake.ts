import type { Forwarded, MessageSummary } from '@mailwarden/analysis';
import { daysAgo, domainOf } from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import type { Parts } from '../../platform/parts.ts';
import { readAnalysisContext } from '../identity/index.ts';
import type { StoredMailbox } from '../mailboxes/index.ts';
import { findMailbox } from '../mailboxes/index.ts';
import { fileReport } from './file-report.ts';
import { matchOriginal, type Report } from './match-store.ts';
import { lockReports } from './store.ts';

/**
 * Anyone can write to the report mailbox, but only the workspace's own people count as reporters.
 */
async function findReporter(
  db: Db,
  mailbox: StoredMailbox,
  { from, authentication }: MessageSummary,
): Promise<string | null> {
  const { workspaceId } = mailbox;
  if (!from?.address || authentication.dmarc === 'fail') return null;
  const { domains } = await readAnalysisContext(db, workspaceId);
  const isColleague =
    [domainOf(mailbox.address), ...domains].includes(domainOf(from.address)) ||
    (await findMailbox(db, workspaceId, { address: from.address })) !== undefined;
  return isColleague ? from.address : null;
}

/** A message in the report mailbox. */
interface Submission {
  message: MessageSummary;
  source: Uint8Array;
  receivedAt: Date;
}

export interface UserReport {
  report: Report;
  forwarded: Forwarded;
}

/**
 * The emails that one message reports. It waits for the pool, so never call it in a transaction.
 */
export async function readUserReports(
  { db, pool, settings }: Pick<Parts, 'db' | 'pool' | 'settings'>,
  mailbox: StoredMailbox,
  { message, source, receivedAt: reportedAt }: Submission,
): Promise<UserReport[]> {
  const isRecent = reportedAt > daysAgo(settings.REPORTED_EMAIL_DAYS);
  const reporter = isRecent && (await findReporter(db, mailbox, message));
  if (!reporter) return [];
  const outcome = await pool.run('report', source, undefined);
  if ('problem' in outcome) return [];
  return outcome.forwarded.map((forwarded) => ({
    report: { reporter, reportedBy: 'user', reportedAt },
    forwarded,
  }));
}

export async function fileUserReports(
  tx: Db,
  workspaceId: string,
  reports: UserReport[],
): Promise<void> {
  if (reports.length > 0) await lockReports(tx, workspaceId);
  for (const { report, forwarded } of reports) {
    const original = await matchOriginal(tx, workspaceId, report, forwarded);
    await fileReport(tx, workspaceId, report, original ?? forwarded);
  }
}
