import { usersContract as contract } from '@mailwarden/contracts';
import { command } from '../../../platform/http/command.ts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { SessionCookie } from '../../../platform/http/session-cookie.ts';
import { signInRoute } from '../session/sign-in-route.ts';
import type { Invitations } from './invitations.ts';
import type { Users } from './service.ts';

export function usersRoutes(
  users: Users,
  invitations: Invitations,
  cookie: SessionCookie,
): Route[] {
  return [
    route(contract.list, async ({ actor }) => ({
      members: await users.list(actor),
      invitations: await invitations.list(actor),
    })),
    command(contract.update, users.update),
    route(contract.invite, ({ actor, input }) => invitations.invite(actor, input)),
    command(contract.revokeInvitation, invitations.revoke),
    route(contract.openInvitation, ({ input }) => invitations.open(input.token)),
    signInRoute(contract.acceptInvitation, cookie, invitations.accept),
  ];
}
