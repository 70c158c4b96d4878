/// <reference path="./fs-native-extensions.d.ts" />
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCodeOf, OperatorError } from '@mailwarden/server';
import { tryLock } from 'fs-native-extensions';

async function openLockFile(folder: string): Promise<FileHandle> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await open(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new OperatorError('dataUnusable', { path: folder, cause: errorCodeOf(error) ?? '' });
  }
}

/**
 * PGlite lets two processes open one folder, and committed rows then vanish. The kernel holds this
 * lock, so it is released however the process ends, and is never stale. `fs-native-extensions` is
 * pinned, because its 1.6 crashes Node 20.
 */
export async function lockFolder(folder: string): Promise<{ release(): Promise<void> }> {
  const file = await openLockFile(folder);
  if (tryLock(file.fd)) return { release: () => file.close() };
  await file.close();
  throw new OperatorError('dataLocked', { path: folder });
}
