import { ApiError, type LineFate, type ListSubmission } from '@mailwarden/contracts';
import { type ListName, spanOf } from '@mailwarden/domain';
import { createConflictCheck, maxListEntries, warnAbout } from '@mailwarden/validation';
import type { Actor } from '../../../platform/actor.ts';
import { type AuditSubject, recordEvent } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import { findOverlapping, lockLists } from '../rules/list-match-store.ts';
import { deleteFile } from './file-store.ts';
import { readSubmission } from './read-submission.ts';
import { countEntries, insertEntries, type NewEntry } from './store.ts';

type Author = AuditSubject & Pick<Actor, 'domains'>;

/** An audit event lists at most this many entries. Each entry records its own author and time. */
const entriesPerEvent = 1000;

export function withFate<Fate extends LineFate['fate']>(
  lines: LineFate[],
  fate: Fate,
): Extract<LineFate, { fate: Fate }>[] {
  return lines.filter((line): line is Extract<LineFate, { fate: Fate }> => line.fate === fate);
}

export function toNewEntries(list: ListName, lines: LineFate[]): NewEntry[] {
  return withFate(lines, 'added').map(({ kind, value, note, expiresAt, isSimulation }) => {
    return { list, kind, value, note, expiresAt, isSimulation };
  });
}

/**
 * The outcome of every line. If the list would overflow, the whole submission is refused, since a
 * partial import would look complete.
 */
export async function checkSubmission(
  db: Db,
  { workspaceId, domains }: Author,
  submission: ListSubmission,
): Promise<LineFate[]> {
  const alone = await readSubmission(db, workspaceId, submission);
  const spans = withFate(alone, 'added').map(spanOf);
  const findConflict = createConflictCheck(await findOverlapping(db, workspaceId, spans));

  const lines = alone.map((line): LineFate => {
    if (line.fate !== 'added') return line;
    const entry = { list: submission.list, kind: line.kind, value: line.value };
    const conflict = findConflict(entry);
    if (conflict) return { line: line.line, input: line.input, fate: 'rejected', ...conflict };
    const warning = warnAbout(entry, domains);
    return warning ? { ...line, warning } : line;
  });

  const room = maxListEntries - (await countEntries(db, workspaceId));
  const needed = withFate(lines, 'added').length;
  if (needed > room) throw new ApiError('LIST_FULL', `${needed} new entries, and room for ${room}`);
  return lines;
}

export async function addEntries(
  tx: Db,
  author: Author,
  submission: ListSubmission,
): Promise<LineFate[]> {
  const { list, fileId, note, expiresAt } = submission;
  await lockLists(tx, author.workspaceId);
  const lines = await checkSubmission(tx, author, submission);
  const entries = toNewEntries(list, lines);
  if (fileId) await deleteFile(tx, author.workspaceId, fileId);
  if (entries.length === 0) return lines;

  await insertEntries(tx, author, entries);
  await recordEvent(tx, author, 'allowBlockList.added', {
    list,
    count: entries.length,
    entries: entries.slice(0, entriesPerEvent).map(({ value }) => value),
    simulationSenders: entries.filter((entry) => entry.isSimulation).length,
    note,
    expiresAt,
  });
  return lines;
}
