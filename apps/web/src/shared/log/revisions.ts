import type { LogItem } from './log.ts';

/** What has become of rows, by id. Null for one that no longer matches the search. */
export type Revisions<Item> = ReadonlyMap<string, Item | null>;

/** A search's newest rows, as they were at one moment. */
export interface Look<Item> {
  items: Item[];
  /** Whether they are all of its matches. */
  isWhole: boolean;
}

/** A row is also missed when newer ones push it out, but then so is every row after it. */
function findDeparted(before: LogItem[], { items, isWhole }: Look<LogItem>): LogItem[] {
  const present = new Set(items.map(({ id }) => id));
  const reach = isWhole ? before.length : before.findLastIndex(({ id }) => present.has(id)) + 1;
  return before.slice(0, reach).filter(({ id }) => !present.has(id));
}

/** What a look at the newest rows says of them, and of those of the look before. */
export function compareLooks<Item extends LogItem>(
  before: Item[],
  now: Look<Item>,
): Revisions<Item> {
  return new Map<string, Item | null>([
    ...findDeparted(before, now).map(({ id }) => [id, null] as const),
    ...now.items.map((item) => [item.id, item] as const),
  ]);
}

export function revise<Item extends LogItem>(items: Item[], revisions: Revisions<Item>): Item[] {
  return items
    .map((item) => (revisions.has(item.id) ? revisions.get(item.id) : item))
    .filter((item) => item !== null && item !== undefined);
}
