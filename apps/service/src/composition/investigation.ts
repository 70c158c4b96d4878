import { eventsContract } from '@mailwarden/contracts';
import { preferencesRoutes } from '../modules/identity/index.ts';
import type { Sources } from '../modules/mailboxes/index.ts';
import { mailLog } from '../modules/messages/index.ts';
import { scheduleRetention } from '../modules/operations/index.ts';
import type { Judges } from '../modules/pipeline/index.ts';
import { createImports } from '../modules/pipeline/index.ts';
import {
  createContents,
  createDetails,
  createSavedSearches,
  emailsRoutes,
  eventLog,
  feedRoutes,
  savedSearchesRoutes,
  toEmailSheet,
  toEventSheet,
} from '../modules/search/index.ts';
import type { Route } from '../platform/http/route.ts';
import { createExplorer } from '../platform/logs/explorer.ts';
import { logRoutes } from '../platform/logs/routes.ts';
import type { Parts } from '../platform/parts.ts';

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
