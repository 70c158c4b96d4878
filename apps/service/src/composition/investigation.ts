import { eventsContract } from '@mailwarden/contracts';
import { createContents } from '../features/emails/content/service.ts';
import type { Sources } from '../features/emails/content/sources.ts';
import { createDetails } from '../features/emails/details/service.ts';
import { createImports } from '../features/emails/import/service.ts';
import { mailLog } from '../features/emails/log-store.ts';
import { emailsRoutes } from '../features/emails/routes.ts';
import { toEmailSheet } from '../features/emails/sheet.ts';
import { toEventSheet } from '../features/events/sheet.ts';
import { eventLog } from '../features/events/store.ts';
import { feedRoutes } from '../features/feed/routes.ts';
import { preferencesRoutes } from '../features/preferences/routes.ts';
import { scheduleRetention } from '../features/retention/service.ts';
import { savedSearchesRoutes } from '../features/saved-searches/routes.ts';
import { createSavedSearches } from '../features/saved-searches/service.ts';
import type { Judges } from '../features/verdicts/judge.ts';
import type { Route } from '../platform/http/route.ts';
import { createExplorer } from '../platform/logs/explorer.ts';
import { logRoutes } from '../platform/logs/routes.ts';
import type { Parts } from './parts.ts';

/** The logs, and the ways in and out of them. */
export function composeInvestigation(
  { db, jobs, pool, settings }: Parts,
  { judges, sources }: { judges: Judges; sources: Sources },
): Route[] {
  scheduleRetention({ db, jobs, reportDays: settings.REPORTED_EMAIL_DAYS });
  return [
    ...emailsRoutes({
      log: createExplorer(db, mailLog, toEmailSheet),
      details: createDetails({ db }),
      contents: createContents({ db, pool, sources }),
      imports: createImports({ db, jobs, judges }),
    }),
    ...logRoutes(eventsContract, createExplorer(db, eventLog, toEventSheet)),
    ...feedRoutes(db),
    ...savedSearchesRoutes(createSavedSearches({ db })),
    ...preferencesRoutes(db),
  ];
}
