import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, statSync } from 'node:fs';
import { link, open, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCodeOf, OperatorError } from '@mailwarden/server';

const stopSignals = ['SIGINT', 'SIGTERM'] as const;

/** Checks the backup's path first, so that a bad one fails before the long work of a backup. */
export function assertFree(path: string, mayOverwrite: boolean): void {
  if (!existsSync(path)) return;
  // Refuse a device or a pipe: the final rename would replace it instead of writing into it.
  if (!statSync(path).isFile()) throw new OperatorError('notAFile', { path });
  if (!mayOverwrite) throw new OperatorError('backupExists', { path });
}

/**
 * Gives the finished backup its name. Unlike a rename, a hard link fails if the name has been taken
 * meanwhile, but not every file system has hard links.
 */
async function publish(draft: string, path: string, mayOverwrite: boolean): Promise<void> {
  if (mayOverwrite) return rename(draft, path);
  await link(draft, path).catch(() => {
    assertFree(path, false);
    return rename(draft, path);
  });
}

/** Windows and some network disks cannot sync a folder. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** The name appears only once the whole backup is on disk, and only its owner can read it. */
export async function saveBackup(
  path: string,
  content: Readable,
  mayOverwrite: boolean,
): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const removeDraft = (): void => {
    if (existsSync(draft)) rmSync(draft);
  };
  const giveUp = (signal: NodeJS.Signals): void => {
    removeDraft();
    process.kill(process.pid, signal);
  };
  for (const signal of stopSignals) process.once(signal, giveUp);
  try {
    await writeFile(draft, content, { flag: 'wx', mode: 0o600, flush: true });
    await publish(draft, path, mayOverwrite);
    await syncFolder(dirname(path));
  } catch (error) {
    const isOfTheDisk = error instanceof Error && 'syscall' in error && error !== content.errored;
    if (!isOfTheDisk) throw error;
    throw new OperatorError('backupUnwritable', { path, cause: errorCodeOf(error) ?? '' });
  } finally {
    for (const signal of stopSignals) process.off(signal, giveUp);
    removeDraft();
  }
}
