import {
  type AutoRemediation,
  createAutoRemediation,
} from '../features/remediations/auto/service.ts';
import { remediationLog } from '../features/remediations/log-store.ts';
import { remediationsRoutes } from '../features/remediations/routes.ts';
import { createRemediations, type Remediations } from '../features/remediations/service.ts';
import { toRemediationSheet } from '../features/remediations/sheet.ts';
import { clusterLog } from '../features/reported-emails/log-store.ts';
import { reportedEmailsRoutes } from '../features/reported-emails/routes.ts';
import { createReportedEmails } from '../features/reported-emails/service.ts';
import { toClusterSheet } from '../features/reported-emails/sheet.ts';
import type { Route } from '../platform/http/route.ts';
import { createExplorer } from '../platform/logs/explorer.ts';
import type { Parts } from './parts.ts';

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
