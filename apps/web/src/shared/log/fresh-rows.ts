import { type Query, useQueries } from '@tanstack/react-query';
import type { Log, LogItem } from './log.ts';

const pollMs = 2000;

/** Polls each row that is still in progress until it is done, and keeps it in its place. */
export function useFreshRows<Item extends LogItem>(
  { name, work }: Log<Item>,
  items: Item[],
): Item[] {
  const queries = work
    ? items.filter(work.isUnderWay).map((item) => ({
        queryKey: [[name, 'row'], item.id],
        queryFn: () => work.reread(item.id),
        refetchInterval: ({ state }: Query<Item>) => work.isUnderWay(state.data ?? item) && pollMs,
        gcTime: 0,
      }))
    : [];
  const fresh = new Map(useQueries({ queries }).map(({ data }) => [data?.id, data]));
  return items.map((item) => fresh.get(item.id) ?? item);
}
