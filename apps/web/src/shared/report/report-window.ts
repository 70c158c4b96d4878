import { timestamp } from '@mailwarden/contracts';
import { type Period, toPeriod } from '@mailwarden/validation';
import { useEffect, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { z } from 'zod';
import { useTimeZone } from '../i18n/time-zone.ts';
import { createStoredValue } from '../storage/stored.ts';

export interface WindowState {
  /** `since` and `until` make a custom range, in place of the period. */
  input: { period: Period; since?: string; until?: string; timeZone: string };
  choose(window: { period: Period } | { since: string; until: string }): void;
}

/** A report's time window, from the URL, or else the one last used on this page. */
export function useReportWindow(page: string): WindowState {
  const memory = useMemo(
    () => createStoredValue('sessionStorage', `filters.${page}`, z.string()),
    [page],
  );
  const [inUrl, setUrl] = useSearchParams();
  const chosen = inUrl.toString();
  useEffect(() => {
    if (chosen) memory.set(chosen);
  }, [memory, chosen]);

  const params = new URLSearchParams(chosen || memory.get());
  return {
    input: {
      period: toPeriod(params.get('period')),
      since: timestamp.safeParse(params.get('since')).data,
      until: timestamp.safeParse(params.get('until')).data,
      timeZone: useTimeZone(),
    },
    choose: (window) => setUrl(window),
  };
}
