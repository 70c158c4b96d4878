import type { Sources } from '../features/emails/content/sources.ts';
import { indicatorsRoutes } from '../features/indicators/routes.ts';
import { createIndicators } from '../features/indicators/service.ts';
import type { AutoRemediation } from '../features/remediations/auto/service.ts';
import type { Judges } from '../features/verdicts/judge.ts';
import { verdictsRoutes } from '../features/verdicts/routes.ts';
import { createCorrections } from '../features/verdicts/service.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** What analysts teach the analysis. */
export function composeDetection(
  { db, pool }: Parts,
  {
    sources,
    judges,
    autoRemediation,
  }: { sources: Sources; judges: Judges; autoRemediation: AutoRemediation },
): Route[] {
  return [
    ...verdictsRoutes(createCorrections({ db, sources, judges, autoRemediation })),
    ...indicatorsRoutes(createIndicators({ db, pool, autoRemediation })),
  ];
}
