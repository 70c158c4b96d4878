import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MailError, splitMailFile } from '@mailwarden/analysis';
import type { MailProblem } from '@mailwarden/domain';
import { errorCodeOf } from '@mailwarden/server';

export type ScanProblem = MailProblem | 'FILE_NOT_FOUND' | 'FILE_UNREADABLE';

export type ScanEntry = { path: string; position?: number } & (
  | { source: Buffer }
  | { problem: ScanProblem }
);

/** What mail servers and file managers leave in a folder of mail. */
const bookkeeping =
  /^(dovecot[.-].*|maildirfolder|maildirsize|subscriptions|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|.*\.msf)$/;

function toProblem(error: unknown): ScanProblem {
  if (error instanceof MailError) return error.problem;
  return errorCodeOf(error) === 'ENOENT' ? 'FILE_NOT_FOUND' : 'FILE_UNREADABLE';
}

async function* readFolder(path: string): AsyncGenerator<ScanEntry> {
  const children = await readdir(path, { withFileTypes: true });
  for (const child of children.sort((a, b) => a.name.localeCompare(b.name, 'en'))) {
    if (bookkeeping.test(child.name)) continue;
    const childPath = join(path, child.name);
    const target = child.isSymbolicLink() ? await stat(childPath).catch(() => null) : child;
    // Skip symlinks to folders, which may form a loop, and pipes, which may never end.
    if (child.isDirectory() || !target || target.isFile()) yield* readMessages(childPath);
  }
}

/** Every message at a path, or what is wrong with it. One bad file does not stop the others. */
export async function* readMessages(path: string): AsyncGenerator<ScanEntry> {
  try {
    if ((await stat(path)).isDirectory()) yield* readFolder(path);
    else for await (const entry of splitMailFile(createReadStream(path))) yield { path, ...entry };
  } catch (error) {
    yield { path, problem: toProblem(error) };
  }
}
