import type { AnalysisPool, Forwarded } from '@mailwarden/analysis';
import { daysAgo, domainOf } from '@mailwarden/validation';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import type { Jobs } from '../../platform/jobs.ts';
import { readAnalysisContext } from '../detection/index.ts';
import type { StoredMailbox } from '../mailboxes/index.ts';
import { findMailbox } from '../mailboxes/index.ts';
import type { FollowUp, MailboxArrival } from '../pipeline/index.ts';
import { fileReport } from './file-report.ts';
import { deleteReport, listUnmatched, matchOriginal, type Report } from './match-store.ts';
import { lockReports } from './store.ts';

/** Reads what has arrived in the report mailbox, and answers how to file it. */
export type Intake = (mailbox: StoredMailbox, arrivals: MailboxArrival[]) => Promise<FollowUp>;

interface Dependencies {
  db: Db;
  jobs: Jobs;
  pool: AnalysisPool;
  windowDays: number;
}

/** Anyone can write to the report mailbox. Only the workspace's own people report. */
async function findReporter(
  db: Db,
  mailbox: StoredMailbox,
  { analysis }: MailboxArrival,
): Promise<string | null> {
  const { workspaceId } = mailbox;
  const { from, authentication } = analysis.message;
  if (!from?.address || authentication.dmarc === 'fail') return null;
  const { domains } = await readAnalysisContext(db, workspaceId);
  const isColleague =
    [domainOf(mailbox.address), ...domains].includes(domainOf(from.address)) ||
    (await findMailbox(db, workspaceId, { address: from.address })) !== undefined;
  return isColleague ? from.address : null;
}

/** A report can be read before the mailbox of the one who sent it. */
export async function matchLate(db: Db): Promise<void> {
  for (const report of await listUnmatched(db, daysAgo(1))) {
    const { workspaceId } = report;
    const original = await matchOriginal(db, workspaceId, report, report.unmatched);
    if (!original) continue;
    await inTransaction(db, async (tx) => {
      await lockReports(tx, workspaceId);
      if (await deleteReport(tx, report)) await fileReport(tx, workspaceId, report, original);
    });
  }
}

export function createReportIntake({ db, jobs, pool, windowDays }: Dependencies): Intake {
  jobs.schedule('report-matching', '* * * * *', () => matchLate(db));

  async function read(
    mailbox: StoredMailbox,
    arrival: MailboxArrival,
  ): Promise<[Report, Forwarded][]> {
    const reportedAt = new Date(arrival.receivedAt);
    const isRecent = reportedAt > daysAgo(windowDays);
    const reporter = isRecent && (await findReporter(db, mailbox, arrival));
    if (!reporter) return [];
    const outcome = await pool.run('report', arrival.found.bytes, undefined);
    if ('problem' in outcome) return [];
    return outcome.forwarded.map((forwarded) => [
      { reporter, reportedBy: 'user', reportedAt },
      forwarded,
    ]);
  }

  return async (mailbox, arrivals) => {
    const { workspaceId, isReportMailbox } = mailbox;
    const reports = new Map<MailboxArrival, [Report, Forwarded][]>();
    for (const arrival of isReportMailbox ? arrivals : [])
      reports.set(arrival, await read(mailbox, arrival));

    return async (tx, added) => {
      for (const [report, forwarded] of [...added.keys()].flatMap(
        (arrival) => reports.get(arrival) ?? [],
      )) {
        await lockReports(tx, workspaceId);
        const original = await matchOriginal(tx, workspaceId, report, forwarded);
        await fileReport(tx, workspaceId, report, original ?? forwarded);
      }
    };
  };
}
