import type { OpenMailbox } from '../../mailboxes/index.ts';
import { findRemaining, inBatches, readItems } from '../../mailboxes/index.ts';
import { begin, findPresent, type Located, type Outcome, raced, skipped } from './progress.ts';

/**
 * Deletion cannot be undone, so a key alone is not trusted: each copy is read and hashed first. It
 * counts as done only when a search afterwards finds no copy.
 */
export async function destroyMessages(
  opened: OpenMailbox,
  messages: Located[],
): Promise<Outcome[]> {
  const hashAt = new Map<string, string>();
  for (const batch of inBatches(messages.flatMap(({ items }) => items))) {
    for (const { item, contentHash } of await readItems(opened, batch))
      hashAt.set(item.key, contentHash);
  }
  const intents = messages.map((found) => {
    const items = found.items.filter(({ key }) => hashAt.get(key) === found.pending.contentHash);
    return { located: { ...found, items }, items };
  });

  const absent = intents
    .filter(({ items }) => items.length === 0)
    .map(
      ({ located }): Outcome =>
        located.pending.placements ? { located, status: 'done' } : skipped(located, 'gone'),
    );
  const begun = await begin(
    opened,
    intents.filter(({ items }) => items.length > 0),
  );
  const toDelete = begun.flatMap(({ items }) => items);
  const present = await findPresent(opened, toDelete);
  if (begun.length > 0) await opened.mailbox.destroy(toDelete);
  const remaining = await findRemaining(
    opened,
    begun.map(({ located }) => located.pending),
  );
  const ended = begun.map(({ located, items }): Outcome => {
    const left = remaining.get(located.pending.contentHash)?.items ?? [];
    return left.length === 0 && items.every(({ key }) => present.has(key))
      ? { located, status: 'done', items: [] }
      : raced(located, left);
  });
  return [...absent, ...ended];
}
