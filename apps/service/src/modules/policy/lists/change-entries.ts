import { ApiError, type EntryChange, type ListEntry } from '@mailwarden/contracts';
import { type AuditSubject, recordEvent } from '../../../platform/audit.ts';
import { describeChange } from '../../../platform/audit-change.ts';
import type { Db } from '../../../platform/database/database.ts';
import { lockLists } from '../rules/list-match-store.ts';
import { isPast } from './read-submission.ts';
import { deleteEntries, findEntries, updateEntry } from './store.ts';

export function applyChange(entry: ListEntry, change: EntryChange): ListEntry {
  const { note = entry.note, expiresAt = entry.expiresAt } = change;
  return {
    ...entry,
    note,
    expiresAt: expiresAt && new Date(expiresAt).toISOString(),
    isSimulation: entry.list === 'allow' && (change.isSimulation ?? entry.isSimulation),
  };
}

export async function changeEntry(
  tx: Db,
  editor: AuditSubject,
  { version, ...asked }: EntryChange & { version: number },
): Promise<ListEntry> {
  await lockLists(tx, editor.workspaceId);
  const [current] = await findEntries(tx, editor.workspaceId, [asked.id]);
  if (!current) throw new ApiError('NOT_FOUND');
  if (current.version !== version) throw new ApiError('EDIT_CONFLICT');

  const next = applyChange(current, asked);
  if (next.expiresAt !== current.expiresAt && isPast(next.expiresAt)) {
    throw new ApiError('INVALID_INPUT', 'expiresAt: Expected a time in the future');
  }
  const change = describeChange(current, next);
  if (!change) return current;

  const saved = { ...next, version: version + 1 };
  await updateEntry(tx, editor.workspaceId, saved);
  const { list, value } = saved;
  await recordEvent(tx, editor, 'allowBlockList.changed', { list, value, ...change });
  return saved;
}

/** Ignores entries that are already gone, and throws NOT_FOUND only if all are. */
export async function removeEntries(
  tx: Db,
  editor: AuditSubject,
  ids: readonly string[],
): Promise<ListEntry[]> {
  await lockLists(tx, editor.workspaceId);
  const removed = await deleteEntries(tx, editor.workspaceId, ids);
  if (removed.length === 0) throw new ApiError('NOT_FOUND');
  await recordEvent(tx, editor, 'allowBlockList.removed', {
    count: removed.length,
    entries: removed.map(({ list, value, note }) => ({ list, value, note })),
  });
  return removed;
}
