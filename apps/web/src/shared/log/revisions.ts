import type { LogItem } from './log.ts';

/** What has become of rows, by id. Null for one that no longer matches the search. */
export type Revisions<Item> = ReadonlyMap<string, Item | null>;

/** A snapshot of a search's newest rows. */
export interface Snapshot<Item> {
  items: Item[];
  /** Whether the snapshot holds all of the search's matches. */
  isWhole: boolean;
  until: string;
}

/**
 * Which known rows have changed or gone, according to a snapshot. Rows outside its time range are
 * ignored.
 */
export function compareWithSnapshot<Item extends LogItem>(
  known: Item[],
  { items, isWhole, until }: Snapshot<Item>,
  timeOf: (item: Item) => string,
): Revisions<Item> {
  const oldest = isWhole ? undefined : items.at(-1);
  const isCovered = (item: Item): boolean =>
    timeOf(item) <= until && (!oldest || timeOf(item) > timeOf(oldest));
  return new Map<string, Item | null>([
    ...known.filter(isCovered).map(({ id }) => [id, null] as const),
    ...items.map((item) => [item.id, item] as const),
  ]);
}

export function revise<Item extends LogItem>(items: Item[], revisions: Revisions<Item>): Item[] {
  return items
    .map((item) => (revisions.has(item.id) ? revisions.get(item.id) : item))
    .filter((item) => item !== null && item !== undefined);
}
