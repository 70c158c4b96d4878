import type { LogHistogram, LogPage } from '@mailwarden/contracts';
import { parseSearch, type SearchTerm, withTerm } from '@mailwarden/validation';
import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { type LiveRows, useLiveRows } from './live-rows.ts';
import type { Log, LogItem } from './log.ts';
import { useHistogram, usePage } from './log-queries.ts';
import { type LogState, type LogView, toQueryString, useLogState } from './log-state.ts';
import { type Selection, useSelection } from './selection.ts';

export type ToolName = 'builder' | 'saved' | 'range' | 'columns' | 'link' | 'export';

/** The state that the parts of the explorer share. */
export interface Exploration<Item extends LogItem = LogItem> {
  log: Log<Item>;
  state: LogState;
  result: UseQueryResult<LogPage<Item>>;
  /** The rows to show. None when the query is wrong or has failed: old ones would mislead. */
  page: LogPage<Item> | undefined;
  /** Like `page`, but undefined while it still holds the previous search's rows. */
  ownPage: LogPage<Item> | undefined;
  /** The page's rows, with live updates applied in real-time mode. */
  items: Item[] | undefined;
  histogram: UseQueryResult<LogHistogram>;
  /** The number of matches. Null while only a partial count is known, until the histogram loads. */
  exactTotal: number | null;
  selection: Selection;
  live: LiveRows<Item>;
  isLive: boolean;
  setLive(isLive: boolean): void;
  /** The query as it is being written, in the search box or the filter builder. */
  draft: string;
  setDraft(text: string): void;
  submit(query: string): void;
  narrow(term: SearchTerm): void;
  tool: ToolName | null;
  setTool(tool: ToolName | null): void;
}

/**
 * Whether the view is the first page of the newest rows up to now, the only place for live rows.
 */
function showsNewest({ since, until, sort, order, page }: LogView): boolean {
  return !since && !until && !sort && order === 'desc' && page === 1;
}

/** The search text being edited. It is discarded when the URL brings another query. */
function useDraft(query: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ over: query, text: query });
  if (draft.over !== query) setDraft({ over: query, text: query });
  return [draft.text, (text) => setDraft({ over: query, text })];
}

/**
 * Real-time mode. It ends on any view but the newest rows, or the one from which it was just
 * switched on.
 */
function useRealTime(view: LogView): [boolean, (isWanted: boolean) => void] {
  const [liveFrom, setLiveFrom] = useState<string | null>(null);
  const isLive = liveFrom !== null && showsNewest(view);
  if (isLive && liveFrom !== '') setLiveFrom('');
  if (!isLive && liveFrom !== null && liveFrom !== toQueryString(view)) setLiveFrom(null);
  return [isLive, (isWanted) => setLiveFrom(isWanted ? toQueryString(view) : null)];
}

export function useExploration<Item extends LogItem>(log: Log<Item>): Exploration<Item> {
  const state = useLogState(log);
  const { view } = state;
  const [draft, setDraft] = useDraft(view.query);
  const [tool, setTool] = useState<ToolName | null>(null);
  const selection = useSelection(view);

  const isReadable = parseSearch(view.query, log.keys).ok;
  const result = usePage(log, state, isReadable);
  const page = isReadable && !result.isError ? result.data : undefined;
  const ownPage = result.isPlaceholderData ? undefined : page;

  const [isLive, setIsLive] = useRealTime(view);
  const live = useLiveRows(log, view.query, isLive ? ownPage : undefined, selection.count > 0);

  const histogram = useHistogram(log, view, live.latest ?? ownPage?.until ?? null);
  const counted = histogram.isPlaceholderData && !live.latest ? undefined : histogram.data?.total;
  const isPageExact = page?.totalIsExact && !live.latest;

  return {
    log,
    state,
    result,
    page,
    ownPage,
    items: isLive && ownPage ? live.shown : page?.items,
    histogram,
    selection,
    live,
    isLive,
    draft,
    setDraft,
    tool,
    setTool,
    exactTotal: (isPageExact ? page.total : counted) ?? null,

    setLive(isWanted) {
      setIsLive(isWanted);
      if (showsNewest(view)) void result.refetch();
      else state.search({ period: view.period, sort: undefined, order: 'desc' });
    },
    submit(query) {
      const isSameView = query === view.query && view.page === 1 && (view.since || !view.until);
      if (!isSameView) return state.search({ query });
      void result.refetch();
      if (view.since) void histogram.refetch();
    },
    narrow: (term) => state.search({ query: withTerm(view.query, log.keys, term) }),
  };
}
