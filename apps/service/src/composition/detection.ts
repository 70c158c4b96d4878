import type { Sources } from '../features/emails/content/sources.ts';
import { indicatorsRoutes } from '../features/indicators/routes.ts';
import { createIndicators } from '../features/indicators/service.ts';
import { createEngines } from '../features/verdicts/engines/engines.ts';
import { createJudges, type Judges } from '../features/verdicts/judge.ts';
import { verdictsRoutes } from '../features/verdicts/routes.ts';
import { createCorrections } from '../features/verdicts/service.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** How mail is judged. */
export function composeDetection(
  { db, pool, settings, logger }: Parts,
  sources: Sources,
): { routes: Route[]; judges: Judges } {
  const judges = createJudges({ db, pool, engines: createEngines(settings, logger) });
  const routes = [
    ...verdictsRoutes(createCorrections({ db, sources, judges })),
    ...indicatorsRoutes(createIndicators({ db, pool })),
  ];
  return { routes, judges };
}
