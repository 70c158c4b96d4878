import { partition } from 'es-toolkit/array';
import type { AlreadyKnown, LookupHint, MailboxItem } from '../../connectors/connector.ts';
import { findHashes, listKeys, listQueued } from './item-store.ts';
import { inBatches, type OpenMailbox, readItems } from './read-items.ts';

/** What it takes to find a logged message again. */
export interface Wanted extends LookupHint {
  contentHash: string;
}

export interface Copies {
  items: MailboxItem[];
  /** The keys under which the message was last seen, whether or not it is still there. */
  knownKeys: string[];
}

/** By content hash. */
type CopiesOfEach = Map<string, Copies>;

async function lookAtKnownKeys(opened: OpenMailbox, messages: Wanted[]): Promise<CopiesOfEach> {
  const hashes = messages.map(({ contentHash }) => contentHash);
  const known = await listKeys(opened.db, opened.stored, hashes);
  const present = known.length > 0 ? await opened.mailbox.look(known.map(({ key }) => key)) : [];
  const itemAt = new Map(present.map((item) => [item.key, item]));

  const found: CopiesOfEach = new Map(hashes.map((hash) => [hash, { items: [], knownKeys: [] }]));
  for (const { key, contentHash } of known) {
    const item = itemAt.get(key);
    found.get(contentHash)?.knownKeys.push(key);
    if (item) found.get(contentHash)?.items.push(item);
  }
  return found;
}

/** Adds what a search finds. A Message-ID proves nothing, so an unknown candidate is hashed. */
async function addSearched(
  opened: OpenMailbox,
  found: CopiesOfEach,
  messages: Wanted[],
  cursor: AlreadyKnown['cursor'],
): Promise<void> {
  if (messages.length === 0) return;
  const keys = new Set([...found.values()].flatMap(({ items }) => items.map(({ key }) => key)));
  const searched = await opened.mailbox.search(messages, { cursor, keys });
  const candidates = searched.filter(({ key }) => !keys.has(key) && keys.add(key));
  if (candidates.length === 0) return;

  const hashAt = await findHashes(opened.db, opened.stored, candidates);
  for (const batch of inBatches(candidates.filter(({ key }) => !hashAt.has(key)))) {
    for (const { item, contentHash } of await readItems(opened, batch)) {
      hashAt.set(item.key, contentHash);
    }
  }
  for (const item of candidates) found.get(hashAt.get(item.key) ?? '')?.items.push(item);
}

/** The cursor, provided that all the mail that was listed up to it has been read. */
async function findReadCursor({ db, stored }: OpenMailbox): Promise<string | null> {
  const queued = await listQueued(db, stored, { limit: 1, except: [] });
  return queued.length === 0 ? stored.cursor : null;
}

/** At least one copy of the message, if the mailbox holds any. Searches only if it must. */
export async function findAnyCopies(opened: OpenMailbox, message: Wanted): Promise<MailboxItem[]> {
  const found = await lookAtKnownKeys(opened, [message]);
  const items = (): MailboxItem[] => found.get(message.contentHash)?.items ?? [];
  if (items().length === 0) await addSearched(opened, found, [message], null);
  return items();
}

/**
 * Every copy of each message. The known keys are not enough: the user may have made a copy since
 * the mailbox was read, or put one in the trash, which is never listed.
 */
export async function findCopies(opened: OpenMailbox, messages: Wanted[]): Promise<CopiesOfEach> {
  const found = await lookAtKnownKeys(opened, messages);
  const cursor = await findReadCursor(opened);
  const needsFullSearch = ({ contentHash }: Wanted): boolean => {
    const { items = [], knownKeys = [] } = found.get(contentHash) ?? {};
    return cursor === null || items.length < Math.max(knownKeys.length, 1);
  };
  const [lost, inPlace] = partition(messages, needsFullSearch);
  await addSearched(opened, found, lost, null);
  await addSearched(opened, found, inPlace, cursor);
  return found;
}

/** The copies that remain of messages whose known copies have just been removed. */
export async function findRemaining(
  opened: OpenMailbox,
  messages: Wanted[],
): Promise<CopiesOfEach> {
  const found: CopiesOfEach = new Map(
    messages.map(({ contentHash }) => [contentHash, { items: [], knownKeys: [] }]),
  );
  if (messages.length > 0) await addSearched(opened, found, messages, await findReadCursor(opened));
  return found;
}
