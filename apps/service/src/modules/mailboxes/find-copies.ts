import type { LookupHint, MailboxItem } from '../../connectors/connector.ts';
import { listKeys } from './item-store.ts';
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

/** The items whose content has this hash. A Message-ID proves nothing: the sender chooses it. */
async function keepGenuine(
  opened: OpenMailbox,
  items: MailboxItem[],
  hash: string,
): Promise<MailboxItem[]> {
  const genuine: MailboxItem[] = [];
  for (const batch of inBatches(items)) {
    const read = await readItems(opened, batch);
    genuine.push(...read.flatMap(({ item, contentHash }) => (contentHash === hash ? [item] : [])));
  }
  return genuine;
}

/** Returns `known`, plus any other copies of the message that a search of the mailbox finds. */
export async function searchCopies(
  opened: OpenMailbox,
  wanted: Wanted,
  known: MailboxItem[],
): Promise<MailboxItem[]> {
  const candidates = await opened.mailbox.search(wanted);
  const unknown = candidates.filter(({ key }) => !known.some((item) => item.key === key));
  return [...known, ...(await keepGenuine(opened, unknown, wanted.contentHash))];
}

/** The current copies of each message, by content hash. Searches if a known copy is missing. */
export async function findCopies(
  opened: OpenMailbox,
  messages: Wanted[],
): Promise<Map<string, Copies>> {
  const hashes = messages.map(({ contentHash }) => contentHash);
  const known = await listKeys(opened.db, opened.stored, hashes);
  const present = known.length > 0 ? await opened.mailbox.look(known.map(({ key }) => key)) : [];
  const itemAt = new Map(present.map((item) => [item.key, item]));

  const found = new Map(
    hashes.map((hash): [string, Copies] => [hash, { items: [], knownKeys: [] }]),
  );
  for (const { key, contentHash } of known) {
    const item = itemAt.get(key);
    found.get(contentHash)?.knownKeys.push(key);
    if (item) found.get(contentHash)?.items.push(item);
  }
  for (const message of messages) {
    const copies = found.get(message.contentHash);
    if (copies && copies.items.length < Math.max(copies.knownKeys.length, 1)) {
      copies.items = await searchCopies(opened, message, copies.items);
    }
  }
  return found;
}
