import type { AnalysisPool } from '@mailwarden/analysis';
import type { Logger } from '@mailwarden/server';
import type { Db } from '../platform/database/database.ts';
import type { Jobs } from '../platform/jobs.ts';
import type { Settings } from '../settings.ts';

/** What each area of the service is built from. */
export interface Parts {
  db: Db;
  jobs: Jobs;
  pool: AnalysisPool;
  settings: Settings;
  dataFolder: string;
  logger: Logger;
}
