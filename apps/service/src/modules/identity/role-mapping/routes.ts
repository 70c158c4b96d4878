import { roleMappingContract as contract } from '@mailwarden/contracts';
import { command } from '../../../platform/http/command.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { RoleMappings } from './service.ts';

export function roleMappingRoutes(mappings: RoleMappings): Route[] {
  return [
    route(contract.get, ({ actor }) => mappings.get(actor)),
    route(contract.save, ({ actor, input }) => mappings.save(actor, input.changes)),
    route(contract.connect, ({ actor, input }) => mappings.connect(actor, input)),
    command(contract.disconnect, mappings.disconnect),
    route(contract.sync, ({ actor }) => mappings.sync(actor)),
  ];
}
