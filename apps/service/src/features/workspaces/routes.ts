import { workspacesContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../platform/http/route.ts';
import type { Workspaces } from './service.ts';

export function workspacesRoutes(workspaces: Workspaces): Route[] {
  return [
    route(contract.list, ({ actor }) => workspaces.list(actor)),
    route(contract.switch, ({ input, actor }) => workspaces.enter(actor, input.workspaceId)),
  ];
}
