import type { Route } from '../../platform/http/route.ts';
import { createExplorer } from '../../platform/logs/explorer.ts';
import type { Parts } from '../../platform/parts.ts';
import { clusterLog } from './log-store.ts';
import { matchLate } from './match-late.ts';
import { reportedEmailsRoutes } from './routes.ts';
import { createReportedEmails } from './service.ts';
import { toClusterSheet } from './sheet.ts';

/** The emails that people report, in clusters. */
export function composeUserReports({ db, jobs, settings }: Parts): Route[] {
  jobs.schedule('report-matching', '* * * * *', () => matchLate(db));
  const reports = createReportedEmails({ db, windowDays: settings.REPORTED_EMAIL_DAYS });
  return reportedEmailsRoutes(createExplorer(db, clusterLog, toClusterSheet), reports);
}
