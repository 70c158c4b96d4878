import { signOnCookieName } from '@mailwarden/contracts';
import { addOnsRoutes } from '../features/add-ons/routes.ts';
import { developersRoutes } from '../features/developers/routes.ts';
import { createApiCredentials } from '../features/developers/service.ts';
import { createTokens, readBearerToken } from '../features/developers/tokens.ts';
import { roleMappingRoutes } from '../features/role-mapping/routes.ts';
import { createRoleMappings } from '../features/role-mapping/service.ts';
import { createDirectorySync } from '../features/role-mapping/sync.ts';
import { createOwnAccount } from '../features/session/own-account.ts';
import { createPasswordCheck } from '../features/session/password-check.ts';
import { ownAccountRoutes, sessionRoutes } from '../features/session/routes.ts';
import { createSessions } from '../features/session/service.ts';
import { signOnRoutes } from '../features/session/sign-on/routes.ts';
import { createSignOn } from '../features/session/sign-on/service.ts';
import { createInvitations } from '../features/users/invitations.ts';
import { usersRoutes } from '../features/users/routes.ts';
import { createUsers } from '../features/users/service.ts';
import { createProviders } from '../features/workspaces/providers.ts';
import { workspacesRoutes } from '../features/workspaces/routes.ts';
import { createWorkspaces } from '../features/workspaces/service.ts';
import type { Authenticate, Route } from '../platform/http/route.ts';
import { createSessionCookie } from '../platform/http/session-cookie.ts';
import type { Parts } from './parts.ts';

/** Who gets in, and to which workspace. */
export function composeIdentity(parts: Parts): { routes: Route[]; authenticate: Authenticate } {
  const { db, jobs, secrets, google, settings } = parts;
  const { SESSION_COOKIE: cookieName, PUBLIC_URL: publicUrl } = settings;
  const cookie = createSessionCookie(cookieName, publicUrl);
  const ticket = createSessionCookie(signOnCookieName(cookieName), publicUrl);

  const directory = createDirectorySync({
    db,
    jobs,
    google,
    apiUrl: settings.GOOGLE_DIRECTORY_URL,
  });
  const passwordCheck = createPasswordCheck({ db, secrets });
  const sessions = createSessions({ db, jobs, passwordCheck });
  const signOn = createSignOn({ db, secrets, directory, publicUrl });
  const tokens = createTokens({ db, jobs, callsPerMinute: settings.API_CALLS_PER_MINUTE });

  return {
    authenticate(request, ip, operation) {
      const token = readBearerToken(request.headers.authorization);
      return token
        ? tokens.authenticate(token, ip, operation)
        : sessions.authenticate(cookie.read(request), ip);
    },
    routes: [
      ...sessionRoutes(sessions, cookie),
      ...signOnRoutes(signOn, { session: cookie, ticket }),
      ...ownAccountRoutes(createOwnAccount({ db, secrets, passwordCheck })),
      ...usersRoutes(createUsers({ db }), createInvitations({ db, passwordCheck }), cookie),
      ...roleMappingRoutes(createRoleMappings({ db, google, directory })),
      ...addOnsRoutes(),
      ...developersRoutes(createApiCredentials({ db, jobs }), tokens),
      ...workspacesRoutes(createWorkspaces({ db }), createProviders({ db, secrets, publicUrl })),
    ],
  };
}
