import type { MailboxItem } from '../../../connectors/connector.ts';
import { type OpenMailbox, readItems } from '../../mailboxes/index.ts';
import type { TouchedCopy } from '../tables.ts';
import { traceCopies } from './moved-copies.ts';

async function areIdentical(opened: OpenMailbox, pair: MailboxItem[]): Promise<boolean> {
  const [one, other] = await readItems(opened, pair);
  return one !== undefined && one.ownHash === other?.ownHash;
}

/**
 * A server without MOVE copies a message, marks the original for deletion and removes it. Cut off
 * in between, it holds both. This removes the marked original, or else the copy, since its reader
 * may have used the original since. Returns the items that remain.
 */
export async function mendHalfMoves(
  opened: OpenMailbox,
  items: MailboxItem[],
  touched: TouchedCopy[],
  isAtDestination: (item: MailboxItem) => boolean,
): Promise<MailboxItem[]> {
  if (!opened.mailbox.movesByCopying) return items;
  const originalOf = ({ key }: TouchedCopy): MailboxItem | undefined =>
    items.find((item) => item.key === key && !isAtDestination(item));
  const arrived = items.filter(
    (item) => isAtDestination(item) && !touched.some(({ key }) => key === item.key),
  );
  // The copies whose original has left come first: what has arrived is more surely theirs.
  const inOrder = [...touched.filter((copy) => !originalOf(copy)), ...touched.filter(originalOf)];

  const spare: MailboxItem[] = [];
  for (const [origin, copy] of traceCopies(inOrder, arrived)) {
    const original = originalOf(origin);
    if (!original || !(await areIdentical(opened, [original, copy]))) continue;
    spare.push(original.isMarkedDeleted ? original : copy);
  }
  if (spare.length > 0) await opened.mailbox.discard(spare);
  return items.filter((item) => !spare.includes(item));
}
