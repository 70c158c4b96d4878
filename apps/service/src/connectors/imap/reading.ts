import { daysFrom } from '@mailwarden/validation';
import { chunk } from 'es-toolkit/array';
import type { MailboxObject, SearchObject } from 'imapflow';
import type { LookupHint, MailboxItem } from '../connector.ts';
import type { Folder } from './folder-roles.ts';
import { keyOf, uidOf } from './keys.ts';
import { type Session, uidsPerCommand } from './session.ts';

const longestRead = 2 ** 31 - 1;

export const uidsOf = (items: { key: string }[]): number[] => items.map(({ key }) => uidOf(key));

async function describe(
  { client }: Session,
  { folder, opened }: { folder: Folder; opened: MailboxObject },
  uids: number[],
): Promise<MailboxItem[]> {
  const query = { flags: true, internalDate: true, size: true };
  const messages = await client.fetchAll(uids, query, { uid: true });
  // A response without a date is the server's unsolicited notice of a flag change.
  return messages.flatMap(({ uid, internalDate, size = 0, flags = new Set<string>() }) => {
    if (!internalDate) return [];
    return {
      key: keyOf(opened, uid),
      folder: folder.name,
      role: folder.role,
      isRead: flags.has('\\Seen'),
      // \Recent belongs to the session, and cannot be set.
      flags: [...flags].filter((flag) => flag !== '\\Recent').sort(),
      arrivedAt: new Date(new Date(internalDate).getTime() || 0),
      size,
    };
  });
}

export async function look(session: Session, keys: string[]): Promise<MailboxItem[]> {
  const wanted = keys.map((key) => ({ key }));
  const found = new Map<string, MailboxItem>();
  for await (const batch of session.byFolder(wanted, 'read')) {
    const items = await describe(session, batch, uidsOf(batch.items));
    for (const item of items) found.set(item.key, item);
  }
  return keys.flatMap((key) => found.get(key) ?? []);
}

export async function read(
  session: Session,
  items: MailboxItem[],
  length: number,
): Promise<Map<string, Buffer>> {
  const query = { size: true, source: { maxLength: Math.min(Math.max(length, 1), longestRead) } };
  const sources = new Map<string, Buffer>();
  for await (const { opened, items: batch } of session.byFolder(items, 'read')) {
    const messages = session.client.fetch(uidsOf(batch), query, { uid: true });
    for await (const { uid, source, size } of messages) {
      // For a message that has just been removed, a server may return an empty body.
      if (source && (source.length > 0 || size === 0)) {
        sources.set(keyOf(opened, uid), source.subarray(0, length));
      }
    }
  }
  return sources;
}

async function searchEverywhere(session: Session, query: SearchObject): Promise<MailboxItem[]> {
  const found: MailboxItem[] = [];
  for (const folder of await session.folders.list()) {
    const opened = await session.folders.open(folder, 'read');
    if (!opened?.exists) continue;
    for (const uids of chunk(await session.searchUids(query), uidsPerCommand)) {
      found.push(...(await describe(session, { folder, opened }, uids)));
    }
  }
  return found;
}

/** Searches by Message-ID, and failing that by arrival time, which a move preserves. */
export async function search(session: Session, hint: LookupHint): Promise<MailboxItem[]> {
  const { messageId, arrivedAt } = hint;
  if (/^[!-~]{1,900}$/.test(messageId)) {
    const named = await searchEverywhere(session, { header: { 'message-id': messageId } });
    if (named.length > 0) return named;
  }
  // Omit an upper bound in the future, which imapflow would send as a negative age.
  const before = daysFrom(arrivedAt, 2);
  const days = { since: daysFrom(arrivedAt, -1), ...(before < new Date() && { before }) };
  const near = await searchEverywhere(session, days);
  return near.filter((item) => Math.abs(item.arrivedAt.getTime() - arrivedAt.getTime()) < 1000);
}
