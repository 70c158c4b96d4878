import type { AnalysisPool } from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { Db } from './database/database.ts';
import type { Leases } from './database/leases.ts';
import type { GoogleConnections } from './google/connections.ts';
import type { Jobs } from './jobs.ts';
import type { Secrets } from './secrets.ts';
import type { Settings } from './settings/settings.ts';

/** The shared dependencies from which each module is built. */
export interface Parts {
  db: Db;
  leases: Leases;
  jobs: Jobs;
  pool: AnalysisPool;
  secrets: Secrets;
  google: GoogleConnections;
  settings: Settings;
  publicUrl: string | undefined;
  maildirRoot: string;
  logger: Logger;
}
