import {
  type Environment,
  type ListenAddress,
  type Logger,
  listen,
  type Metrics,
  type RunningServer,
  readSettings,
} from '@mailwarden/server';
import type { FastifyInstance } from 'fastify';
import { composeService } from './compose.ts';
import { ensureFirstAccount, resetPassword } from './modules/identity/index.ts';
import { openDatabase } from './platform/database/database.ts';
import { databaseUrlOf, settingsSchema } from './platform/settings/settings.ts';

export { backUpSite, type RestoreOptions, restoreSite } from './modules/operations/index.ts';
export { settingsSchema };

interface Installation {
  environment: Environment;
  dataFolder: string;
  logger: Logger;
}

export interface ServiceOptions extends Installation {
  address: ListenAddress;
  metrics?: Metrics;
  /** Adds the sample workspace, and keeps mail arriving in it. */
  demo: boolean;
  /** Called as soon as the account exists, so that a later failure cannot swallow its password. */
  onFirstAccount(account: { email: string; generatedPassword: string | null }): void;
}

export async function startService(options: ServiceOptions): Promise<RunningServer> {
  const { dataFolder, logger, metrics } = options;
  const settings = readSettings(settingsSchema, options.environment);
  const database = await openDatabase({ url: databaseUrlOf(settings), dataFolder }, logger);
  let app: FastifyInstance | undefined;
  const close = async (): Promise<void> => {
    await app?.close();
    await database.close();
  };

  try {
    const account = await ensureFirstAccount(database.db, {
      email: settings.MAILWARDEN_ADMIN_EMAIL,
      password: settings.MAILWARDEN_ADMIN_PASSWORD,
    });
    options.onFirstAccount(account);
    const sampleUserId = options.demo ? account.userId : undefined;
    app = await composeService({ database, settings, dataFolder, logger, metrics, sampleUserId });
    return { url: await listen(app, options.address), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Answers the account's new password. */
export async function resetAccountPassword(
  site: Installation,
  email: string,
  workspace?: string,
): Promise<string> {
  const url = databaseUrlOf(readSettings(settingsSchema, site.environment));
  const database = await openDatabase({ url, dataFolder: site.dataFolder }, site.logger);
  try {
    return await resetPassword(database.db, email, workspace);
  } finally {
    await database.close();
  }
}

/** The largest file that is inspected, for a caller that runs no service. */
export function readMaxFileBytes(environment: Environment): number {
  return (
    readSettings(settingsSchema.pick({ MAX_FILE_MB: true }), environment).MAX_FILE_MB * 1024 ** 2
  );
}
