import { inBatches, readItems, type Visit } from '../../mailboxes/read-items.ts';
import { begin, findPresent, type Located, type Outcome, raced, skipped } from './ledger.ts';

/** There is no way back from this, so a key alone is not trusted: each copy is read first. */
export async function destroyMessages(visit: Visit, messages: Located[]): Promise<Outcome[]> {
  const hashAt = new Map<string, string>();
  for (const batch of inBatches(messages.flatMap(({ items }) => items))) {
    for (const { item, contentHash } of await readItems(visit, batch))
      hashAt.set(item.key, contentHash);
  }
  const intents = messages.map((found) => {
    const items = found.items.filter(({ key }) => hashAt.get(key) === found.step.contentHash);
    return { located: { ...found, items }, items };
  });

  const absent = intents
    .filter(({ items }) => items.length === 0)
    .map(
      ({ located }): Outcome =>
        located.step.placements ? { located, status: 'done' } : skipped(located, 'gone'),
    );
  const begun = await begin(
    visit,
    intents.filter(({ items }) => items.length > 0),
  );
  const doomed = begun.flatMap(({ items }) => items);
  const present = await findPresent(visit, doomed);
  if (begun.length > 0) await visit.mailbox.destroy(doomed);
  const ended = begun.map(
    ({ located, items }): Outcome =>
      items.every(({ key }) => present.has(key))
        ? { located, status: 'done', items: [] }
        : raced(located, []),
  );
  return [...absent, ...ended];
}
