import type { Db } from '../../../platform/database/database.ts';
import { planRewriting } from '../../links/index.ts';
import type { StoredMailbox } from '../../mailboxes/index.ts';
import { planPolicyActions } from '../../remediation/index.ts';
import type { UserReport } from '../../user-reports/index.ts';
import { fileUserReports, readUserReports } from '../../user-reports/index.ts';
import type { Delivery, IngestDependencies } from '../delivery.ts';
import type { Examined } from './examine.ts';
import type { Logged } from './record.ts';

/** What each message in the report mailbox reports, by its content hash. */
type Reports = Map<string, UserReport[]>;

export async function readReports(
  deps: IngestDependencies,
  { mailbox }: Delivery,
  examined: Examined[],
): Promise<Reports> {
  const reports: Reports = new Map();
  if (!mailbox?.isReportMailbox) return reports;
  for (const { contentHash, examination, ...submission } of examined) {
    reports.set(
      contentHash,
      await readUserReports(deps, mailbox, { ...submission, ...examination }),
    );
  }
  return reports;
}

/** Plans what is done to new mail. The mailbox's sync run carries it out after the commit. */
export async function act(
  tx: Db,
  mailbox: StoredMailbox,
  logged: Logged[],
  reports: Reports,
): Promise<void> {
  const arrivals = logged.flatMap(({ email, analysis, found }) =>
    found ? [{ email, analysis, ...found }] : [],
  );
  await planPolicyActions(tx, mailbox, arrivals);
  await planRewriting(tx, mailbox, arrivals);
  await fileUserReports(
    tx,
    mailbox.workspaceId,
    logged.flatMap(({ contentHash }) => reports.get(contentHash) ?? []),
  );
}
