import { addOnsRoutes } from '../features/add-ons/routes.ts';
import { sessionRoutes } from '../features/session/routes.ts';
import { createSessions } from '../features/session/service.ts';
import { workspacesRoutes } from '../features/workspaces/routes.ts';
import { createWorkspaces } from '../features/workspaces/service.ts';
import type { Authenticate, Route } from '../platform/http/route.ts';
import { createSessionCookie } from '../platform/http/session-cookie.ts';
import type { Parts } from './parts.ts';

/** Who gets in, and to which workspace. */
export async function composeIdentity(
  parts: Parts,
): Promise<{ routes: Route[]; authenticate: Authenticate }> {
  const { db, jobs, settings } = parts;
  const cookie = createSessionCookie(settings.SESSION_COOKIE, settings.PUBLIC_URL);
  const sessions = createSessions({ db, jobs });
  return {
    authenticate: (request, ip) => sessions.authenticate(cookie.read(request), ip),
    routes: [
      ...sessionRoutes(sessions, cookie),
      ...addOnsRoutes(),
      ...workspacesRoutes(createWorkspaces({ db })),
    ],
  };
}
