import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { type Environment, OperatorError, readSettings } from '@mailwarden/server';
import type { DatabaseLocation } from '../../../platform/database/database.ts';
import { readSecretFile, secretFileIn } from '../../../platform/secrets.ts';
import {
  databaseUrlOf,
  maildirRootOf,
  settingsSchema,
} from '../../../platform/settings/settings.ts';
import { backUp } from './back-up.ts';
import { type Restored, type RestoreOptions, restore } from './restore.ts';
import type { SiteSecret } from './secret-check.ts';

interface Site {
  environment: Environment;
  dataFolder: string;
}

interface BackedUp {
  rows: number;
  /** The paths that the backup leaves out, if the site has them. */
  secretFile: string | undefined;
  maildirRoot: string | undefined;
}

async function openSite({
  environment,
  dataFolder,
}: Site): Promise<{ location: DatabaseLocation; secret: SiteSecret; maildirRoot: string }> {
  const settings = readSettings(settingsSchema, environment);
  const url = databaseUrlOf(settings);
  const given = settings.MAILWARDEN_SECRET;
  const inFolder = given || url ? undefined : await readSecretFile(dataFolder);
  return {
    location: { url, dataFolder },
    secret: { given, inFolder },
    maildirRoot: maildirRootOf(settings, dataFolder),
  };
}

/** A full disk or a missing privilege is the operator's to mend, and needs no stack trace. */
const explainAs =
  (code: 'backupFailed' | 'restoreFailed') =>
  (error: unknown): never => {
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    throw new OperatorError(code, { cause: error.message });
  };

export async function backUpSite(
  site: Site,
  save: (content: Readable) => Promise<void>,
): Promise<BackedUp> {
  const { location, secret, maildirRoot } = await openSite(site).catch(explainAs('backupFailed'));
  const { rows } = await backUp(location, secret, save).catch(explainAs('backupFailed'));
  return {
    rows,
    secretFile: secret.inFolder && secretFileIn(site.dataFolder),
    maildirRoot: existsSync(maildirRoot) ? maildirRoot : undefined,
  };
}

export async function restoreSite(
  site: Site,
  file: Readable,
  options: RestoreOptions = {},
): Promise<Restored> {
  const { location, secret } = await openSite(site).catch(explainAs('restoreFailed'));
  return restore(location, secret, file, options).catch(explainAs('restoreFailed'));
}
