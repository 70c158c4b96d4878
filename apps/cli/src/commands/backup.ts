import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { OperatorError } from '@mailwarden/server';
import { backUpSite } from '@mailwarden/service';
import { print, printError, t } from '../terminal.ts';
import { assertFree, saveBackup } from './backup-file.ts';

interface BackupOptions {
  data: string;
  overwrite?: boolean;
}

function sendToOutput(content: Readable): Promise<void> {
  // Other commands exit quietly when their output pipe closes. A partial backup must fail instead.
  process.stdout.removeAllListeners('error');
  return pipeline(content, process.stdout, { end: false });
}

export async function backup(
  path: string,
  { data, overwrite = false }: BackupOptions,
): Promise<void> {
  const isPiped = path === '-';
  if (!isPiped) assertFree(path, overwrite);
  else if (process.stdout.isTTY) throw new OperatorError('backupToTerminal');

  const { rows, secretFile, maildirRoot } = await backUpSite(
    { environment: process.env, dataFolder: data },
    isPiped ? sendToOutput : (content) => saveBackup(path, content, overwrite),
  );
  const say = isPiped ? printError : print;
  say(t('cli.backup.done', { rows, path: isPiped ? 'stdout' : path }));
  say(t('cli.backup.keepSecret', { secret: secretFile ?? 'MAILWARDEN_SECRET' }));
  if (maildirRoot) say(t('cli.backup.keepMaildirs', { path: maildirRoot }));
}
