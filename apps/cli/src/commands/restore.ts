import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { errorCodeOf, OperatorError } from '@mailwarden/server';
import { type RestoreOptions, restoreSite } from '@mailwarden/service';
import { print, printError, t } from '../terminal.ts';

async function openBackup(path: string): Promise<Readable> {
  if (path === '-') return process.stdin;
  const file = await open(path).catch((error: unknown) => {
    throw new OperatorError('backupUnreadable', { path, cause: errorCodeOf(error) ?? '' });
  });
  if (!(await file.stat()).isDirectory()) return file.createReadStream();
  await file.close();
  throw new OperatorError('notAFile', { path });
}

export async function restore(
  path: string,
  options: RestoreOptions & { data: string },
): Promise<void> {
  const site = { environment: process.env, dataFolder: options.data };
  const file = await openBackup(path);
  const { rows, createdAt, hasSealedValues, foreignTables } = await restoreSite(site, file, options)
    .catch((error: unknown) => {
      if (!(error instanceof OperatorError)) throw error;
      throw new OperatorError(error.code, { path: path === '-' ? 'stdin' : path, ...error.params });
    })
    .finally(() => file.destroy());

  print(t('cli.backup.restored', { rows, createdAt }));
  for (const name of foreignTables) printError(t('cli.backup.foreignTable', { name }));
  if (hasSealedValues)
    print(t(`cli.backup.${options.ignoreSecret ? 'enterSecrets' : 'useSecret'}`));
}
