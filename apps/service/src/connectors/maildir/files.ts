import { join, sep } from 'node:path';
import { errorCodeOf } from '@mailwarden/server';
import {
  chmod,
  chown,
  mkdir,
  readdir,
  realpath,
  stat,
  syncDirectory,
} from './file-system/calls.ts';

/** Null if the file is gone, which is normal: a mail server moves files while we read them. */
export async function unlessGone<Result>(action: Promise<Result>): Promise<Result | null> {
  try {
    return await action;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(errorCodeOf(error) ?? '')) return null;
    throw error;
  }
}

export async function listNames(folder: string): Promise<string[]> {
  return ((await unlessGone(readdir(folder))) ?? []).sort();
}

/** The path with its links resolved, or null if it is absent or they lead out of `boundary`. */
export async function resolveWithin(boundary: string, ...parts: string[]): Promise<string | null> {
  const path = await unlessGone(realpath(join(...parts)));
  return path && `${path}${sep}`.startsWith(`${boundary}${sep}`) ? path : null;
}

/**
 * Gives `path` the mode of `model` and, when run as root, its owner, so that the mail server can
 * use what we create.
 */
export async function giveOwnerOf(model: string, path: string): Promise<void> {
  const { uid, gid, mode } = await stat(model);
  if (process.getuid?.() === 0) await chown(path, uid, gid);
  await chmod(path, mode);
}

export async function makeDirectoryLike(parent: string, path: string): Promise<void> {
  try {
    await mkdir(path);
  } catch (error) {
    if (errorCodeOf(error) === 'EEXIST') return;
    throw error;
  }
  await giveOwnerOf(parent, path);
  await syncDirectory(parent);
}
