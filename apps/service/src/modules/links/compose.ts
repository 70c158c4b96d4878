import type { Route } from '../../platform/http/route.ts';
import { createExplorer } from '../../platform/logs/explorer.ts';
import type { Parts } from '../../platform/parts.ts';
import type { AutoRemediation, Remediations } from '../remediation/index.ts';
import { timeOfClickRoutes } from './clicks/routes.ts';
import { linkReportLog } from './isolation/log-store.ts';
import { remoteIsolationRoutes } from './isolation/routes.ts';
import { createRemoteIsolation } from './isolation/service.ts';
import { toLinkReportSheet } from './isolation/sheet.ts';
import { urlProtectionRoutes } from './rewriting/routes.ts';
import { createUrlProtection } from './rewriting/service.ts';

interface Response {
  remediations: Remediations;
  autoRemediation: AutoRemediation;
  onWake(): void;
}

/** Rewritten links: their settings, their clicks and their reports. */
export function composeLinks({ db, publicUrl }: Parts, response: Response): Route[] {
  const reportLog = createExplorer(db, linkReportLog, toLinkReportSheet);
  return [
    ...urlProtectionRoutes(createUrlProtection({ db, publicUrl, ...response })),
    ...timeOfClickRoutes(db),
    ...remoteIsolationRoutes(reportLog, createRemoteIsolation({ db, ...response })),
  ];
}
