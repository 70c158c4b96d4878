import type { AutoRemediation } from '../features/remediations/auto/service.ts';
import type { Remediations } from '../features/remediations/service.ts';
import { linkReportLog } from '../features/remote-isolation/log-store.ts';
import { remoteIsolationRoutes } from '../features/remote-isolation/routes.ts';
import { createRemoteIsolation } from '../features/remote-isolation/service.ts';
import { toLinkReportSheet } from '../features/remote-isolation/sheet.ts';
import { timeOfClickRoutes } from '../features/time-of-click/routes.ts';
import { urlProtectionRoutes } from '../features/url-protection/routes.ts';
import { createUrlProtection } from '../features/url-protection/service.ts';
import type { Route } from '../platform/http/route.ts';
import { createExplorer } from '../platform/logs/explorer.ts';
import type { Parts } from './parts.ts';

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
