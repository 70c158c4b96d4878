import type { MailboxItem } from '../../../connectors/connector.ts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import { readItems } from '../../mailboxes/index.ts';
import type { Located } from './progress.ts';

/** Whether the mail system can only trash the originals that we replace. */
export async function keepsOriginals({ mailbox }: OpenMailbox): Promise<boolean> {
  return (await mailbox.findLimits()).some(({ problem }) => problem === 'hardDeleteUnavailable');
}

const isStray = ({ knownKeys }: Located, { role, key }: MailboxItem): boolean =>
  role === 'trash' && !knownKeys.includes(key);

async function dropOriginals(opened: OpenMailbox, found: Located): Promise<Located> {
  const known = found.items.filter((item) => !isStray(found, item));
  if (known.length === found.items.length) return found;
  if (known.length > 0) return { ...found, items: known };
  // The reader has trashed our copy too, so only its bytes tell it from the original.
  const ours = (await readItems(opened, found.items)).filter(
    ({ ownHash, contentHash }) => ownHash !== contentHash,
  );
  return ours.length > 0 ? { ...found, items: ours.map(({ item }) => item) } : found;
}

/** Leaves out the originals that a replacement could only trash, so that no move brings them back. */
export async function withoutTrashedOriginals(
  opened: OpenMailbox,
  messages: Located[],
): Promise<Located[]> {
  const hasStrays = messages.some((found) => found.items.some((item) => isStray(found, item)));
  if (!hasStrays || !(await keepsOriginals(opened))) return messages;
  const current: Located[] = [];
  for (const found of messages) current.push(await dropOriginals(opened, found));
  return current;
}
