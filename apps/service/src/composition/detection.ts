import { verdictsRoutes } from '../modules/detection/corrections/routes.ts';
import { createCorrections } from '../modules/detection/corrections/service.ts';
import { indicatorsRoutes } from '../modules/detection/indicators/routes.ts';
import { createIndicators } from '../modules/detection/indicators/service.ts';
import type { Sources } from '../modules/mailboxes/message-sources.ts';
import type { Judges } from '../modules/pipeline/judge.ts';
import type { AutoRemediation } from '../modules/remediation/auto/service.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from '../platform/parts.ts';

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
