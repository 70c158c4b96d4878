import { buffer } from 'node:stream/consumers';
import { ApiError, type DownloadedFile } from '@mailwarden/contracts';
import type { ListName } from '@mailwarden/domain';
import { decodeListFile, maxListEntries, writeListFile } from '@mailwarden/validation';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { UploadedFile } from '../../../platform/http/uploaded-file.ts';
import { insertFile } from './file-store.ts';
import { maxLines } from './read-submission.ts';
import { searchEntries } from './store.ts';

/** Counts matches without parsing them, so that a file that is far too long is refused at once. */
function hasMoreThan(limit: number, pieces: RegExp, text: string): boolean {
  let count = 0;
  for (const _ of text.matchAll(pieces)) if (++count > limit) return true;
  return false;
}

/** Twenty cells or words for each line. */
const maxPieces = maxLines * 20;

export async function receiveFile(db: Db, actor: Actor, file: UploadedFile): Promise<string> {
  const text = decodeListFile(await buffer(file.chunks));
  if (text === null) throw new ApiError('LIST_FILE_NOT_TEXT');
  if (text.trim() === '') throw new ApiError('EMPTY_FILE');
  if (hasMoreThan(maxLines, /[^\r\n]+/g, text)) {
    throw new ApiError('LIST_FULL', `the file has more than ${maxLines} lines`);
  }
  if (hasMoreThan(maxPieces, /[\s,;|]/g, text)) {
    throw new ApiError('REQUEST_TOO_LARGE', `the file has more than ${maxPieces} cells and words`);
  }
  return insertFile(db, actor.workspaceId, text);
}

export async function exportFile(db: Db, actor: Actor, list?: ListName): Promise<DownloadedFile> {
  const everything = { text: '', values: [], limit: maxListEntries, offset: 0 };
  const search = { ...everything, list, order: 'value' } as const;
  const { items } = await searchEntries(db, actor.workspaceId, search);
  const details = { list: list ?? null, count: items.length };
  await inTransaction(db, (tx) => recordEvent(tx, actor, 'allowBlockList.exported', details));
  return {
    filename: `${list ?? 'allow-block'}-list.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: Buffer.from(writeListFile(items)),
  };
}
