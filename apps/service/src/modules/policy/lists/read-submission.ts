import { ApiError, type LineFate, type ListSubmission } from '@mailwarden/contracts';
import {
  type EntryProblem,
  type ListLine,
  maxListEntries,
  maxNoteLength,
  parseEntry,
  readListFile,
  splitEntries,
} from '@mailwarden/validation';
import type { Db } from '../../../platform/database/database.ts';
import { findFile } from './file-store.ts';

/** A full list, and room for its titles, its comments and the lines that will be refused. */
export const maxLines = maxListEntries * 1.2;
const longestEcho = 200;

function readTyped(text: string, index: number): ListLine[] {
  const inputs = splitEntries(text);
  return (inputs.length > 0 ? inputs : ['']).map((input) => ({ line: index + 1, input }));
}

async function readFile(db: Db, workspaceId: string, fileId?: string): Promise<ListLine[]> {
  if (fileId === undefined) return [];
  const content = await findFile(db, workspaceId, fileId);
  if (content === null) throw new ApiError('LIST_FILE_GONE');
  return readListFile(content);
}

export function isPast(time: string | null | undefined): boolean {
  return typeof time === 'string' && Date.parse(time) <= Date.now();
}

/** A line's own note, expiry and simulation flag override those of the submission. */
function judgeAlone(source: ListLine, submission: ListSubmission): LineFate {
  const { list } = submission;
  const written = { line: source.line, input: source.input.slice(0, longestEcho) };
  const reject = (code: EntryProblem): LineFate => ({ ...written, fate: 'rejected', code });
  if (source.isHeading) return { ...written, fate: 'skipped' };

  const entry = source.problem ?? parseEntry(source.input);
  if (typeof entry === 'string') return reject(entry);
  const { note = submission.note, expiresAt = submission.expiresAt } = source;
  if (source.list && source.list !== list) return reject('MEANT_FOR_OTHER_LIST');
  if (note.length > maxNoteLength) return reject('NOTE_TOO_LONG');
  if (isPast(expiresAt)) return reject('EXPIRED');

  const isSimulation = list === 'allow' && (source.isSimulation ?? submission.isSimulation);
  return { ...written, ...entry, fate: 'added', note, expiresAt, isSimulation };
}

/** The outcome of each line alone, before it is checked against the lists and the other lines. */
export async function readSubmission(
  db: Db,
  workspaceId: string,
  submission: ListSubmission,
): Promise<LineFate[]> {
  const typed = submission.entries.flatMap(readTyped);
  const lines = typed.concat(await readFile(db, workspaceId, submission.fileId));
  if (lines.length > maxLines) throw new ApiError('LIST_FULL', `${lines.length} entries were sent`);
  return lines.map((line) => judgeAlone(line, submission));
}
