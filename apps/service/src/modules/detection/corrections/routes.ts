import { verdictsContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { Corrections } from './service.ts';

export function verdictsRoutes(corrections: Corrections): Route[] {
  return [
    route(contract.getCorrection, async ({ input, actor }) => ({
      correction: await corrections.get(actor, input.id),
    })),
    route(contract.correct, async ({ input, actor }) => ({
      correction: await corrections.correct(actor, input),
    })),
  ];
}
