import { developersContract as contract, issueToken } from '@mailwarden/contracts';
import { command } from '../../../platform/http/command.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { ApiCredentials } from './service.ts';
import type { Tokens } from './tokens.ts';

export function developersRoutes(credentials: ApiCredentials, tokens: Tokens): Route[] {
  return [
    route(contract.listCredentials, async ({ actor }) => ({
      items: await credentials.list(actor),
    })),
    route(contract.createCredential, ({ actor, input }) => credentials.create(actor, input)),
    route(contract.rotateCredential, ({ actor, input }) => credentials.rotate(actor, input)),
    command(contract.revokeCredential, (actor, input) => credentials.revoke(actor, input.clientId)),
    route(issueToken, ({ input }) => tokens.issue(input)),
  ];
}
