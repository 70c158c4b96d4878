import type { LogPage } from '@mailwarden/contracts';
import { useEffect, useEffectEvent } from 'react';
import type { Log, LogItem } from './log.ts';
import { compareWithLook, type Revisions } from './revisions.ts';

const pauseMs = 5000;
const perPage = 100;

/** A tail brings only new rows. This reads the newest again, while there is a `base`, for their changes. */
export function useRevisions<Item extends LogItem>(
  log: Log<Item>,
  query: string,
  base: LogPage<Item> | undefined,
  listRemovable: () => Item[],
  onRevisions: (revisions: Revisions<Item>) => void,
): void {
  const report = useEffectEvent(onRevisions);
  const readRevisions = useEffectEvent(async () => {
    // Asked first, since a row that comes meanwhile may be too new for the answer.
    const known = listRemovable();
    const page = await log.api.list.query({ query, since: base?.since, perPage, countUpTo: 0 });
    return compareWithLook(known, { ...page, isWhole: page.items.length < perPage }, log.timeOf);
  });

  useEffect(() => {
    if (!base) return undefined;
    let isStopped = false;
    let timer = setTimeout(look, pauseMs);

    async function look(): Promise<void> {
      // The tail tells the reader of an outage.
      const revisions = await readRevisions().catch(() => null);
      if (isStopped) return;
      if (revisions) report(revisions);
      timer = setTimeout(look, pauseMs);
    }

    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [base]);
}
