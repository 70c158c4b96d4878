import type { AutoRemediation, Remediations } from '../modules/remediation/index.ts';
import {
  createAutoRemediation,
  createRemediations,
  remediationLog,
  remediationsRoutes,
  toRemediationSheet,
} from '../modules/remediation/index.ts';
import {
  clusterLog,
  createReportedEmails,
  reportedEmailsRoutes,
  toClusterSheet,
} from '../modules/user-reports/index.ts';
import type { Route } from '../platform/http/route.ts';
import { createExplorer } from '../platform/logs/explorer.ts';
import type { Parts } from '../platform/parts.ts';

/** What is done about delivered mail: remediations, and the reports that lead to them. */
export function composeResponse(
  { db, jobs, settings }: Parts,
  onWake: () => void,
): { routes: Route[]; remediations: Remediations; autoRemediation: AutoRemediation } {
  const reports = createReportedEmails({ db, windowDays: settings.REPORTED_EMAIL_DAYS });
  const remediations = createRemediations({ db, onWake });
  return {
    remediations,
    autoRemediation: createAutoRemediation({
      db,
      jobs,
      onWake,
      limit: settings.AUTO_REMEDIATION_LIMIT,
    }),
    routes: [
      ...remediationsRoutes(createExplorer(db, remediationLog, toRemediationSheet), remediations),
      ...reportedEmailsRoutes(createExplorer(db, clusterLog, toClusterSheet), reports),
    ],
  };
}
