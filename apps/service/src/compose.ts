import { createAnalysisPool } from '@mailwarden/analysis';
import type { Logger, Metrics } from '@mailwarden/server';
import type { FastifyInstance } from 'fastify';
import { composeDetection } from './composition/detection.ts';
import { composeInvestigation } from './composition/investigation.ts';
import { composeMailboxes } from './composition/mailboxes.ts';
import { composeResponse } from './composition/response.ts';
import { composeSampleWorkspace } from './composition/sample-workspace.ts';
import { composeToolbox } from './composition/toolbox.ts';
import { createEngines } from './modules/detection/index.ts';
import { composeIdentity } from './modules/identity/index.ts';
import { composeLinks } from './modules/links/index.ts';
import { watchDatabase, watchJudges } from './modules/operations/index.ts';
import type { Judges } from './modules/pipeline/index.ts';
import { createJudges } from './modules/pipeline/index.ts';
import { composeProtection } from './modules/policy/index.ts';
import { composeReporting } from './modules/reporting/index.ts';
import type { Database } from './platform/database/database.ts';
import { createGoogleConnections } from './platform/google/connections.ts';
import { createApiServer } from './platform/http/server.ts';
import { createJobs } from './platform/jobs.ts';
import type { Parts } from './platform/parts.ts';
import { createSecrets, readOrCreateSecret, type Secrets } from './platform/secrets.ts';
import { maildirRootOf, type Settings } from './settings.ts';

interface Installation {
  database: Database;
  settings: Settings;
  dataFolder: string;
  logger: Logger;
  metrics?: Metrics;
  /** The user who gets the sample workspace, if there is to be one. */
  sampleUserId?: string;
}

/** Services that share a PostgreSQL server share no folder, so none may make up its own secret. */
async function openSecrets({ settings, dataFolder }: Installation): Promise<Secrets> {
  const { MAILWARDEN_SECRET: given, DATABASE_URL: server } = settings;
  return createSecrets(given || server ? given : await readOrCreateSecret(dataFolder));
}

async function openParts(installation: Installation): Promise<Parts> {
  const { database, settings, dataFolder, logger } = installation;
  const { db, leases } = database;
  const secrets = await openSecrets(installation);
  return {
    db,
    leases,
    jobs: createJobs(database, logger),
    pool: createAnalysisPool(),
    secrets,
    google: createGoogleConnections(db, secrets, settings.GOOGLE_TOKEN_URL),
    settings,
    publicUrl: settings.PUBLIC_URL,
    maildirRoot: maildirRootOf(settings, dataFolder),
    logger,
  };
}

function openJudges(parts: Parts, { settings, logger, metrics }: Installation): Judges {
  const judges = createJudges({ ...parts, engines: createEngines(settings, logger) });
  return metrics ? watchJudges(metrics, judges) : judges;
}

/** Wires every area together and starts the background work. Closing the server stops it. */
export async function composeService(installation: Installation): Promise<FastifyInstance> {
  const { database, settings, logger, metrics, sampleUserId } = installation;
  const parts = await openParts(installation);
  const { jobs, pool } = parts;

  const identity = composeIdentity(parts);
  const judges = openJudges(parts, installation);
  const { sources, ...mailboxes } = composeMailboxes(parts, judges);
  const { autoRemediation, remediations, ...response } = composeResponse(parts, mailboxes.onWake);
  if (sampleUserId)
    await composeSampleWorkspace(parts, { remediations, autoRemediation }, sampleUserId);

  const app = await createApiServer({
    logger,
    checkReady: () => database.pool.query('select 1'),
    authenticate: identity.authenticate,
    maxConcurrentRequests: settings.MAX_CONCURRENT_REQUESTS,
    routes: [
      ...identity.routes,
      ...mailboxes.routes,
      ...response.routes,
      ...composeLinks(parts, { remediations, autoRemediation, onWake: mailboxes.onWake }),
      ...composeDetection(parts, { sources, judges, autoRemediation }),
      ...composeProtection(parts),
      ...composeReporting(parts),
      ...composeToolbox(parts, sources),
      ...composeInvestigation(parts, { judges, sources }),
    ],
  });

  await jobs.start();
  mailboxes.start();
  metrics?.watchRequests(app, 'service');
  if (metrics) watchDatabase(metrics, database.db);
  app.addHook('onClose', async () => {
    await Promise.all([mailboxes.stop(), jobs.stop()]);
    await pool.close();
  });
  return app;
}
