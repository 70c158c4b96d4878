import { defaultPerPage, type LogInput, timestamp } from '@mailwarden/contracts';
import { type Period, toPeriod } from '@mailwarden/validation';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { z } from 'zod';
import { type Store, useStore } from '../storage/store.ts';
import { createStoredValue } from '../storage/stored.ts';

/** What one log keeps between visits. */
export interface LogMemory {
  /** The query string of its last URL. */
  search: Store<string | undefined>;
  perPage: Store<number | undefined>;
}

export function createLogMemory(log: string): LogMemory {
  return {
    search: createStoredValue('sessionStorage', `filters.${log}`, z.string()),
    perPage: createStoredValue('localStorage', `perPage.${log}`, z.int().min(1).max(100)),
  };
}

export interface LogState {
  input: LogInput & { period: Period };
  /** Starts again from the newest rows. */
  search(change: { query?: string; period?: Period }): void;
  /** `until` is the end of the window on screen, so that new rows do not shift the pages. */
  goToPage(page: number, until: string): void;
  setPerPage(perPage: number): void;
}

const pageNumber = z.coerce.number().int().min(1).max(1_000_000).catch(1);

/** The URL holds the state, and storage supplies it when the URL says nothing. */
export function useLogState(memory: LogMemory): LogState {
  const [inUrl, setUrl] = useSearchParams();
  const params = inUrl.size > 0 ? inUrl : new URLSearchParams(memory.search.get());
  const perPage = useStore(memory.perPage) ?? defaultPerPage;
  const query = params.get('q') ?? '';
  const period = toPeriod(params.get('period'));
  const page = pageNumber.parse(params.get('page'));
  const until = timestamp.safeParse(params.get('until')).data;

  const current = params.toString();
  const isInUrl = inUrl.size > 0;
  useEffect(() => {
    memory.search.set(current);
    if (current && !isInUrl) setUrl(current, { replace: true });
  }, [memory, current, isInUrl, setUrl]);

  function show(fields: Record<string, string>): void {
    setUrl(Object.entries(fields).filter(([, value]) => value !== ''));
  }
  const search: LogState['search'] = (change) =>
    show({ q: change.query ?? query, period: change.period ?? period });

  return {
    input: { query, period, page, perPage, until },
    search,
    goToPage: (target, end) => show({ q: query, period, page: String(target), until: end }),
    setPerPage(count) {
      memory.perPage.set(count);
      search({});
    },
  };
}
