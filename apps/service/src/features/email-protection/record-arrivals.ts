import type { Analysis } from '@mailwarden/analysis';
import type { Db } from '../../platform/database/database.ts';
import { type Arrival, toLogRow } from '../emails/log-row.ts';
import { insertEmails, type RecordedEmail } from '../emails/store.ts';

/** One copy of a message, judged and not yet in the log. */
export interface JudgedArrival extends Arrival {
  analysis: Analysis;
  /** The folder of the mailbox in which it was found, with its bytes. An import has none. */
  found?: { folder: string; bytes: Uint8Array };
}

/** Decides on each arrival and logs it. Answers those that were not in the log already. */
export function recordArrivals(
  tx: Db,
  workspaceId: string,
  arrivals: JudgedArrival[],
): Promise<RecordedEmail[]> {
  const rows = arrivals.map(({ analysis, found: _, ...arrival }) => ({
    ...toLogRow(analysis, arrival),
    action: 'noAction' as const,
  }));
  return insertEmails(tx, workspaceId, rows);
}
