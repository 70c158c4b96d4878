import {
  type AutoRemediation,
  createAutoRemediation,
} from '../modules/remediation/auto/service.ts';
import { remediationLog } from '../modules/remediation/log-store.ts';
import { remediationsRoutes } from '../modules/remediation/routes.ts';
import { createRemediations, type Remediations } from '../modules/remediation/service.ts';
import { toRemediationSheet } from '../modules/remediation/sheet.ts';
import { clusterLog } from '../modules/user-reports/log-store.ts';
import { reportedEmailsRoutes } from '../modules/user-reports/routes.ts';
import { createReportedEmails } from '../modules/user-reports/service.ts';
import { toClusterSheet } from '../modules/user-reports/sheet.ts';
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
