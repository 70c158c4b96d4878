import type { AnalysisPool } from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { Claims } from '../platform/database/claims.ts';
import type { Db } from '../platform/database/database.ts';
import type { GoogleConnections } from '../platform/google/connections.ts';
import type { Jobs } from '../platform/jobs.ts';
import type { Secrets } from '../platform/secrets.ts';
import type { Settings } from '../settings.ts';

/** What each area of the service is built from. */
export interface Parts {
  db: Db;
  claims: Claims;
  jobs: Jobs;
  pool: AnalysisPool;
  secrets: Secrets;
  google: GoogleConnections;
  settings: Settings;
  publicUrl: string | undefined;
  maildirRoot: string;
  logger: Logger;
}
