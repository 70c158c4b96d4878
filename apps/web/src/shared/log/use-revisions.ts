import type { LogPage } from '@mailwarden/contracts';
import { useEffect, useEffectEvent } from 'react';
import type { Log, LogItem } from './log.ts';
import { compareLooks, type Revisions } from './revisions.ts';

const pauseMs = 5000;
const perPage = 100;

/** A tail brings only new rows. This reads the newest again, while there is a `base`, for their changes. */
export function useRevisions<Item extends LogItem>(
  log: Log<Item>,
  query: string,
  base: LogPage<Item> | undefined,
  onRevisions: (revisions: Revisions<Item>) => void,
): void {
  const report = useEffectEvent(onRevisions);
  const readNewest = useEffectEvent(() =>
    log.api.list.query({ query, since: base?.since, perPage, countUpTo: 0 }),
  );

  useEffect(() => {
    if (!base) return undefined;
    let before = base.items;
    let isStopped = false;
    let timer = setTimeout(look, pauseMs);

    async function look(): Promise<void> {
      // The tail tells the reader of an outage.
      const page = await readNewest().catch(() => null);
      if (isStopped) return;
      if (page) {
        report(compareLooks(before, { items: page.items, isWhole: page.items.length < perPage }));
        before = page.items;
      }
      timer = setTimeout(look, pauseMs);
    }

    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [base]);
}
