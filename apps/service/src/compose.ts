import { join } from 'node:path';
import { createAnalysisPool } from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { FastifyInstance } from 'fastify';
import { addOnsRoutes } from './features/add-ons/routes.ts';
import { createImports } from './features/emails/import/service.ts';
import { emailsRoutes } from './features/emails/routes.ts';
import { createEmails } from './features/emails/service.ts';
import { eventsRoutes } from './features/events/routes.ts';
import { createEvents } from './features/events/service.ts';
import { createMailboxes } from './features/mailboxes/service.ts';
import { provideSampleWorkspace } from './features/sample-workspace/service.ts';
import { sessionRoutes } from './features/session/routes.ts';
import { createSessions } from './features/session/service.ts';
import { workspacesRoutes } from './features/workspaces/routes.ts';
import { createWorkspaces } from './features/workspaces/service.ts';
import { createMaildirConnector } from './mailbox/maildir/maildir.ts';
import type { Database } from './platform/database/database.ts';
import { createApiServer } from './platform/http/server.ts';
import { createSessionCookie } from './platform/http/session-cookie.ts';
import { createJobs } from './platform/jobs.ts';
import { repeat } from './platform/repeat.ts';
import type { Settings } from './settings.ts';

interface Parts {
  database: Database;
  settings: Settings;
  dataFolder: string;
  logger: Logger;
  /** The user who gets the sample workspace, if there is to be one. */
  sampleUserId?: string;
}

const mailboxPollMs = 2000;

/** Wires every feature together and starts the background work. Closing the server stops it. */
export async function composeService(parts: Parts): Promise<FastifyInstance> {
  const { database, settings, logger, sampleUserId } = parts;
  const { db } = database;
  const maildirRoot = settings.MAILDIR_ROOT ?? join(parts.dataFolder, 'maildir');
  const jobs = createJobs(database, logger);
  const pool = createAnalysisPool();
  const cookie = createSessionCookie(settings.SESSION_COOKIE, settings.PUBLIC_URL);

  const sessions = createSessions({ db, jobs });
  const connector = createMaildirConnector(maildirRoot);
  const mailboxes = createMailboxes({ db, jobs, pool, connector, logger });
  if (sampleUserId)
    await provideSampleWorkspace({ db, jobs, mailboxes, maildirRoot }, sampleUserId);

  const app = await createApiServer({
    logger,
    checkReady: () => database.pool.query('select 1'),
    authenticate: (request, ip) => sessions.authenticate(cookie.read(request), ip),
    routes: [
      ...sessionRoutes(sessions, cookie),
      ...addOnsRoutes(),
      ...workspacesRoutes(createWorkspaces({ db })),
      ...emailsRoutes(createEmails({ db }), createImports({ db, jobs, pool })),
      ...eventsRoutes(createEvents({ db })),
    ],
  });

  await jobs.start();
  const polling = repeat(mailboxes.poll, mailboxPollMs, logger);
  app.addHook('onClose', async () => {
    await polling.stop();
    await jobs.stop();
    await pool.close();
  });
  return app;
}
