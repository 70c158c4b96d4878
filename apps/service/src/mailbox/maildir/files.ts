import { readdir, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { errorCodeOf } from '@mailwarden/server';

/** A mail server moves files while we read them, so one that has gone is an ordinary answer. */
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
