import { savedSearchesContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { SavedSearches } from './service.ts';

export function savedSearchesRoutes(searches: SavedSearches): Route[] {
  return [
    route(contract.list, ({ input, actor }) => searches.list(actor, input.log)),
    route(contract.save, ({ input, actor }) => searches.save(actor, input)),
    route(contract.delete, ({ input, actor }) => searches.delete(actor, input.id)),
  ];
}
