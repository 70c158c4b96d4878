import { headerSampleBytes, standInFor } from '@mailwarden/analysis';
import { maxMessageBytes } from '@mailwarden/validation';
import type { MailboxItem } from '../../mailbox/connector.ts';

/** The message, or for one past the limit a stand-in with its headers. Null when it has gone. */
export async function readItem(item: MailboxItem): Promise<Buffer | null> {
  if (item.size <= maxMessageBytes) return item.read(maxMessageBytes);
  const start = await item.read(headerSampleBytes);
  return start && standInFor(start);
}
