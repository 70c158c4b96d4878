import { contentHash, headerSampleBytes, standInFor } from '@mailwarden/analysis';
import { maxMessageBytes } from '@mailwarden/validation';
import type { Mailbox, MailboxItem } from '../../connectors/connector.ts';
import { chunkBySize } from '../../platform/chunk-by-size.ts';
import type { Db } from '../../platform/database/database.ts';
import { findOriginals } from './item-store.ts';
import type { StoredMailbox } from './mailbox-store.ts';

/** A mailbox while it is open. */
export interface OpenMailbox {
  db: Db;
  stored: StoredMailbox;
  mailbox: Mailbox;
}

export interface ReadItem {
  item: MailboxItem;
  /** The message, or for one past the limit a stand-in with its headers. */
  source: Buffer;
  /** Of these very bytes. */
  ownHash: string;
  /** Which logged message it is. It differs from the above for a copy of ours. */
  contentHash: string;
}

const isWhole = ({ size }: MailboxItem): boolean => size <= maxMessageBytes;

async function readSome(
  mailbox: Mailbox,
  items: MailboxItem[],
  length: number,
): Promise<Map<string, Buffer>> {
  return items.length > 0 ? mailbox.read(items, length) : new Map();
}

/** Those that are still there. */
export async function readItems(
  { db, stored, mailbox }: OpenMailbox,
  items: MailboxItem[],
): Promise<ReadItem[]> {
  // A system's idea of a size can differ from the bytes that it gives, and a cut must not pass for the whole.
  const wholes = await readSome(mailbox, items.filter(isWhole), maxMessageBytes + 1);
  const starts = await readSome(
    mailbox,
    items.filter((item) => !isWhole(item)),
    headerSampleBytes,
  );
  const read = items.flatMap((item) => {
    const bytes = wholes.get(item.key) ?? starts.get(item.key);
    if (!bytes) return [];
    const source =
      isWhole(item) && bytes.length <= maxMessageBytes
        ? bytes
        : standInFor(bytes, Math.max(item.size, bytes.length));
    return [{ item, source, ownHash: contentHash(source) }];
  });
  if (read.length === 0) return [];

  const originals = await findOriginals(
    db,
    stored,
    read.map(({ ownHash }) => ownHash),
  );
  return read.map((each) => ({
    ...each,
    contentHash: originals.get(each.ownHash) ?? each.ownHash,
  }));
}

const bytesPerBatch = 8 * 1024 ** 2;

/** As many as may be held in memory together, and never none. */
export function inBatches(items: MailboxItem[]): MailboxItem[][] {
  return chunkBySize(items, ({ size }) => size, bytesPerBatch);
}
