import { type AuditEvent, eventsContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../platform/http/route.ts';
import type { Explorer } from '../../platform/logs/explorer.ts';

export function eventsRoutes(log: Explorer<AuditEvent>): Route[] {
  return [
    route(contract.list, ({ input, actor }) => log.list(actor, input)),
    route(contract.histogram, ({ input, actor }) => log.histogram(actor, input)),
    route(contract.tail, ({ input, actor }) => log.tail(actor, input)),
    route(contract.suggest, ({ input, actor }) => log.suggest(actor, input)),
    route(contract.export, ({ input, actor }) => log.export(actor, input)),
  ];
}
