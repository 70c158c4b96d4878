import type { LogPage } from '@mailwarden/contracts';
import { useEffect, useEffectEvent } from 'react';
import type { Log, LogItem } from './log.ts';
import { compareWithSnapshot, type Revisions } from './revisions.ts';

const pauseMs = 5000;
const perPage = 100;

/**
 * Polls the newest rows for changes while there is a `base`, since tailing the log brings only new
 * rows.
 */
export function useRevisions<Item extends LogItem>(
  log: Log<Item>,
  query: string,
  base: LogPage<Item> | undefined,
  listRemovable: () => Item[],
  onRevisions: (revisions: Revisions<Item>) => void,
): void {
  const report = useEffectEvent(onRevisions);
  const readRevisions = useEffectEvent(async () => {
    // List the known rows before the query, since a row that arrives meanwhile may be missing from
    // its result.
    const known = listRemovable();
    const page = await log.api.list.query({ query, since: base?.since, perPage, countUpTo: 0 });
    return compareWithSnapshot(
      known,
      { ...page, isWhole: page.items.length < perPage },
      log.timeOf,
    );
  });

  useEffect(() => {
    if (!base) return undefined;
    let isStopped = false;
    let timer = setTimeout(poll, pauseMs);

    async function poll(): Promise<void> {
      // Ignore a failure: the polling for new rows already reports outages.
      const revisions = await readRevisions().catch(() => null);
      if (isStopped) return;
      if (revisions) report(revisions);
      timer = setTimeout(poll, pauseMs);
    }

    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [base]);
}
