import {
  createCorrections,
  createIndicators,
  indicatorsRoutes,
  verdictsRoutes,
} from '../modules/detection/index.ts';
import type { Sources } from '../modules/mailboxes/index.ts';
import type { Judges } from '../modules/pipeline/index.ts';
import type { AutoRemediation } from '../modules/remediation/index.ts';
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
