import { timestamp } from '@mailwarden/contracts';
import { type Period, toPeriod } from '@mailwarden/validation';
import { useEffect, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { z } from 'zod';
import { useTimeZone } from '../i18n/time-zone.ts';
import { createStoredValue } from '../storage/stored.ts';

export interface WindowState {
  /** `since` and `until` come from the link in a scheduled report. */
  input: { period: Period; since?: string; until?: string; timeZone: string };
  setPeriod(period: Period): void;
}

/** The URL holds the period, and the page's last one stands in when the URL says nothing. */
export function useReportWindow(page: string): WindowState {
  const memory = useMemo(
    () => createStoredValue('sessionStorage', `filters.${page}`, z.string()),
    [page],
  );
  const [inUrl, setUrl] = useSearchParams();
  const chosen = inUrl.get('period');
  useEffect(() => {
    if (chosen) memory.set(chosen);
  }, [memory, chosen]);

  return {
    input: {
      period: toPeriod(chosen ?? memory.get()),
      since: timestamp.safeParse(inUrl.get('since')).data,
      until: timestamp.safeParse(inUrl.get('until')).data,
      timeZone: useTimeZone(),
    },
    setPeriod: (period) => setUrl({ period }),
  };
}
