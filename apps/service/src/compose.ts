import { join } from 'node:path';
import { createAnalysisPool } from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { FastifyInstance } from 'fastify';
import { composeDetection } from './composition/detection.ts';
import { composeIdentity } from './composition/identity.ts';
import { composeInvestigation } from './composition/investigation.ts';
import type { Parts } from './composition/parts.ts';
import { composeProtection } from './composition/protection.ts';
import { composeToolbox } from './composition/toolbox.ts';
import { createSources } from './features/emails/content/sources.ts';
import { createMailboxes } from './features/mailboxes/service.ts';
import { provideSampleWorkspace } from './features/sample-workspace/service.ts';
import { createMaildirConnector } from './mailbox/maildir/maildir.ts';
import type { Database } from './platform/database/database.ts';
import { createApiServer } from './platform/http/server.ts';
import { createJobs } from './platform/jobs.ts';
import { repeat } from './platform/repeat.ts';
import type { Settings } from './settings.ts';

interface Installation {
  database: Database;
  settings: Settings;
  dataFolder: string;
  logger: Logger;
  /** The user who gets the sample workspace, if there is to be one. */
  sampleUserId?: string;
}

const mailboxPollMs = 2000;

/** Wires every area together and starts the background work. Closing the server stops it. */
export async function composeService(installation: Installation): Promise<FastifyInstance> {
  const { database, settings, dataFolder, logger, sampleUserId } = installation;
  const { db } = database;
  const jobs = createJobs(database, logger);
  const pool = createAnalysisPool();
  const parts: Parts = { db, jobs, pool, settings, dataFolder, logger };

  const maildirRoot = settings.MAILDIR_ROOT ?? join(dataFolder, 'maildir');
  const connector = createMaildirConnector(maildirRoot);
  const sources = createSources({ db, connector });
  const identity = await composeIdentity(parts);
  const { judges, ...detection } = composeDetection(parts, sources);
  const mailboxes = createMailboxes({ db, jobs, judges, connector, logger });
  if (sampleUserId) {
    await provideSampleWorkspace({ db, jobs, mailboxes, maildirRoot }, sampleUserId);
  }

  const app = await createApiServer({
    logger,
    checkReady: () => database.pool.query('select 1'),
    authenticate: identity.authenticate,
    routes: [
      ...identity.routes,
      ...detection.routes,
      ...composeProtection(parts),
      ...composeToolbox(parts, sources),
      ...composeInvestigation(parts, { judges, sources }),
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
