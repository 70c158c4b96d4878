import { eventsContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../platform/http/route.ts';
import type { Events } from './service.ts';

export function eventsRoutes(events: Events): Route[] {
  return [route(contract.list, ({ input, actor }) => events.list(actor, input))];
}
