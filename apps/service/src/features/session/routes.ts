import { sessionContract, upstreamContract } from '@mailwarden/contracts';
import { chooseLanguage } from '@mailwarden/validation';
import { type Route, route } from '../../platform/http/route.ts';
import type { SessionCookie } from '../../platform/http/session-cookie.ts';
import { type Sessions, sessionLifetimeMs } from './service.ts';

/** One leading slash and nothing that a browser would drop or read as a second one. */
const localPath = /^\/(?![/\\])[!-~]*$/;

export function sessionRoutes(sessions: Sessions, cookie: SessionCookie): Route[] {
  return [
    route(sessionContract.login, async ({ input, ip, request, reply }) => {
      const language = chooseLanguage(request.headers['accept-language']);
      const { token, marker } = await sessions.signIn({ ...input, ip, language });
      cookie.set(reply, token, sessionLifetimeMs);
      return marker;
    }),

    route(sessionContract.refresh, ({ actor }) => sessions.refresh(actor)),

    route(upstreamContract.session, ({ actor }) => ({
      Domains: actor.domains,
      displayName: actor.displayName,
      workspaceID: actor.workspaceId,
      preferredLanguage: actor.language,
      role: actor.role,
      licenseState: actor.licenseState,
    })),

    route(upstreamContract.logout, async ({ input, ip, request, reply }) => {
      await sessions.signOut(cookie.read(request), ip);
      cookie.clear(reply);
      return { redirect: localPath.test(input.redirectUri) ? input.redirectUri : '/login' };
    }),
  ];
}
