import { eventsContract } from '@mailwarden/contracts';
import { preferencesRoutes } from '../modules/identity/preferences/routes.ts';
import type { Sources } from '../modules/mailboxes/message-sources.ts';
import { mailLog } from '../modules/messages/log-store.ts';
import { scheduleRetention } from '../modules/operations/retention/service.ts';
import { createImports } from '../modules/pipeline/import/service.ts';
import type { Judges } from '../modules/pipeline/judge.ts';
import { createContents } from '../modules/search/emails/contents.ts';
import { createDetails } from '../modules/search/emails/details/service.ts';
import { emailsRoutes } from '../modules/search/emails/routes.ts';
import { toEmailSheet } from '../modules/search/emails/sheet.ts';
import { toEventSheet } from '../modules/search/events/sheet.ts';
import { eventLog } from '../modules/search/events/store.ts';
import { feedRoutes } from '../modules/search/feed/routes.ts';
import { savedSearchesRoutes } from '../modules/search/saved-searches/routes.ts';
import { createSavedSearches } from '../modules/search/saved-searches/service.ts';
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
