import { sessionContract as contract } from '@mailwarden/contracts';
import { type Route, route } from '../../../platform/http/route.ts';
import type { SessionCookie } from '../../../platform/http/session-cookie.ts';
import { signInRoute } from '../session/sign-in-route.ts';
import { type SignOn, ticketLifetimeMs } from './service.ts';

export function signOnRoutes(
  signOn: SignOn,
  cookies: { session: SessionCookie; ticket: SessionCookie },
): Route[] {
  return [
    route(contract.signOnOptions, () => signOn.options()),

    route(contract.startSignOn, async ({ input, reply }) => {
      const { url, ticket } = await signOn.start(input);
      cookies.ticket.set(reply, ticket, ticketLifetimeMs);
      return { url };
    }),

    signInRoute(
      contract.finishSignOn,
      cookies.session,
      ({ search }, clientInfo, { request, reply }) => {
        cookies.ticket.clear(reply);
        return signOn.finish(search, cookies.ticket.read(request), clientInfo);
      },
    ),
  ];
}
