import type { Sources } from '../features/emails/content/sources.ts';
import { createImports } from '../features/emails/import/service.ts';
import { emailsRoutes } from '../features/emails/routes.ts';
import { createEmails } from '../features/emails/service.ts';
import { eventsRoutes } from '../features/events/routes.ts';
import { createEvents } from '../features/events/service.ts';
import type { Judges } from '../features/verdicts/judge.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** The logs, and the ways in and out of them. */
export function composeInvestigation(
  { db, jobs }: Parts,
  { judges }: { judges: Judges; sources: Sources },
): Route[] {
  return [
    ...emailsRoutes(createEmails({ db }), createImports({ db, jobs, judges })),
    ...eventsRoutes(createEvents({ db })),
  ];
}
