import { daysAgo } from '@mailwarden/validation';
import type { Db } from '../../platform/database/database.ts';
import { inTransaction } from '../../platform/database/database.ts';
import { fileReport } from './file-report.ts';
import { deleteReport, listUnmatched, matchOriginal } from './match-store.ts';
import { lockReports } from './store.ts';

/** Retries recent unmatched reports, since a report can be read before its reporter's mailbox. */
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
