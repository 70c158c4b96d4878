import { signOnCookieName } from '@mailwarden/contracts';
import { addOnsRoutes } from '../features/add-ons/routes.ts';
import { roleMappingRoutes } from '../features/role-mapping/routes.ts';
import { createRoleMappings } from '../features/role-mapping/service.ts';
import { createDirectorySync } from '../features/role-mapping/sync.ts';
import { createCredentials } from '../features/session/credentials.ts';
import { createOwnAccount } from '../features/session/own-account.ts';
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
import { createGoogleConnections } from '../platform/google/connections.ts';
import type { Authenticate, Route } from '../platform/http/route.ts';
import { createSessionCookie } from '../platform/http/session-cookie.ts';
import { createSecrets, readOrCreateSecret, type Secrets } from '../platform/secrets.ts';
import type { Parts } from './parts.ts';

/** Services that share a PostgreSQL server share no folder, so none may make up its own secret. */
async function openSecrets({ settings, dataFolder }: Parts): Promise<Secrets> {
  const { MAILWARDEN_SECRET: given, DATABASE_URL: server } = settings;
  return createSecrets(given || server ? given : await readOrCreateSecret(dataFolder));
}

/** Who gets in, and to which workspace. */
export async function composeIdentity(
  parts: Parts,
): Promise<{ routes: Route[]; authenticate: Authenticate }> {
  const { db, jobs, settings } = parts;
  const { SESSION_COOKIE: cookieName, PUBLIC_URL: publicUrl } = settings;
  const cookie = createSessionCookie(cookieName, publicUrl);
  const ticket = createSessionCookie(signOnCookieName(cookieName), publicUrl);

  const secrets = await openSecrets(parts);
  const google = createGoogleConnections(db, secrets, settings.GOOGLE_TOKEN_URL);
  const directory = createDirectorySync({
    db,
    jobs,
    google,
    apiUrl: settings.GOOGLE_DIRECTORY_URL,
  });
  const credentials = createCredentials({ db, secrets });
  const sessions = createSessions({ db, jobs, credentials });
  const signOn = createSignOn({ db, secrets, directory, publicUrl });

  return {
    authenticate: (request, ip) => sessions.authenticate(cookie.read(request), ip),
    routes: [
      ...sessionRoutes(sessions, cookie),
      ...signOnRoutes(signOn, { session: cookie, ticket }),
      ...ownAccountRoutes(createOwnAccount({ db, secrets, credentials })),
      ...usersRoutes(createUsers({ db }), createInvitations({ db, credentials }), cookie),
      ...roleMappingRoutes(createRoleMappings({ db, google, directory })),
      ...addOnsRoutes(),
      ...workspacesRoutes(createWorkspaces({ db }), createProviders({ db, secrets, publicUrl })),
    ],
  };
}
