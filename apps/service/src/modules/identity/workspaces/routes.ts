import { workspacesContract as contract } from '@mailwarden/contracts';
import { command } from '../../../platform/http/command.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { Providers } from '../sign-on/providers.ts';
import type { Workspaces } from './service.ts';

export function workspacesRoutes(workspaces: Workspaces, providers: Providers): Route[] {
  return [
    route(contract.list, ({ actor }) => workspaces.list(actor)),
    route(contract.switch, ({ input, actor }) => workspaces.enter(actor, input.workspaceId)),
    route(contract.listAll, () => workspaces.listAll()),
    route(contract.create, ({ input, actor }) => workspaces.create(actor, input)),
    command(contract.update, workspaces.update),
    route(contract.getSignOn, ({ actor }) => providers.get(actor)),
    command(contract.saveSignOn, providers.save),
    command(contract.removeSignOn, providers.remove),
  ];
}
