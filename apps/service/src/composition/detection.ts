import type { Sources } from '../features/emails/content/sources.ts';
import { createJudges, type Judges } from '../features/verdicts/judge.ts';
import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** How mail and files are judged. */
export function composeDetection(
  parts: Parts,
  _sources: Sources,
): { routes: Route[]; judges: Judges } {
  return { routes: [], judges: createJudges(parts) };
}
