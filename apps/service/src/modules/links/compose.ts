import { toolboxContract } from '@mailwarden/contracts';
import type { Route } from '../../platform/http/route.ts';
import { route } from '../../platform/http/route.ts';
import { createExplorer } from '../../platform/logs/explorer.ts';
import type { Parts } from '../../platform/parts.ts';
import type { OnKnowledgeChange } from '../detection/index.ts';
import type { Remediations } from '../remediation/index.ts';
import { timeOfClickRoutes } from './clicks/routes.ts';
import { decodeLink } from './decode-link.ts';
import { linkReportLog } from './isolation/log-store.ts';
import { remoteIsolationRoutes } from './isolation/routes.ts';
import { createRemoteIsolation } from './isolation/service.ts';
import { toLinkReportSheet } from './isolation/sheet.ts';
import { readOwnLinks } from './rewriting/own-links.ts';
import { urlProtectionRoutes } from './rewriting/routes.ts';
import { createUrlProtection } from './rewriting/service.ts';

interface Dependencies {
  remediations: Remediations;
  onKnowledgeChange: OnKnowledgeChange;
  onWake(): void;
}

/** Rewritten links: their settings, their clicks and their reports. */
export function composeLinks({ db, publicUrl }: Parts, deps: Dependencies): Route[] {
  const reportLog = createExplorer(db, linkReportLog, toLinkReportSheet);
  return [
    ...urlProtectionRoutes(createUrlProtection({ db, publicUrl, ...deps })),
    ...timeOfClickRoutes(db),
    route(toolboxContract.decodeLink, async ({ input, actor }) =>
      decodeLink(input.url, await readOwnLinks(db, actor.workspaceId, publicUrl)),
    ),
    ...remoteIsolationRoutes(reportLog, createRemoteIsolation({ db, ...deps })),
  ];
}
