import type { logOperations } from '@mailwarden/contracts';
import { type Route, route } from '../http/route.ts';
import type { Explorer } from './explorer.ts';

/** The five routes that every log has. */
export function logRoutes<Item, Sort extends string>(
  contract: ReturnType<typeof logOperations<Item, Sort>>,
  log: Explorer<Item>,
): Route[] {
  return [
    route(contract.list, ({ input, actor }) => log.list(actor, input)),
    route(contract.histogram, ({ input, actor }) => log.histogram(actor, input)),
    route(contract.tail, ({ input, actor }) => log.tail(actor, input)),
    route(contract.suggest, ({ input, actor }) => log.suggest(actor, input)),
    route(contract.export, ({ input, actor }) => log.export(actor, input)),
  ];
}
