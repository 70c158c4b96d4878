import { isKnownTimeZone } from '@mailwarden/validation';
import { trpc } from '../api/client.ts';

export const browserTimeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The user's own choice. Null follows the browser, as with an upstream that keeps no choice. */
export function useChosenTimeZone(): string | null {
  const { data } = trpc.preferences.get.useQuery(undefined, {
    staleTime: Number.POSITIVE_INFINITY,
    retryOnMount: false,
  });
  return data?.timeZone ?? null;
}

/** The time zone for display, filters and exports. */
export function useTimeZone(): string {
  const zone = useChosenTimeZone() ?? browserTimeZone;
  return zone && isKnownTimeZone(zone) ? zone : 'UTC';
}
