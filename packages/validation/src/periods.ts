const hour = 3_600_000;
const day = 24 * hour;

export const periods = ['1h', '4h', '1d', '7d', '30d', '90d'] as const;
export type Period = (typeof periods)[number];
export const defaultPeriod: Period = '7d';

const durations: Record<Period, number> = {
  '1h': hour,
  '4h': 4 * hour,
  '1d': day,
  '7d': 7 * day,
  '30d': 30 * day,
  '90d': 90 * day,
};

/** Logs are unavailable beyond this many days. */
export const retentionDays = 90;

export interface TimeWindow {
  since: Date;
  until: Date;
}

/** An unknown period is the default one. */
export function toPeriod(value: unknown): Period {
  return periods.find((period) => period === value) ?? defaultPeriod;
}

/** The period ends at `until`, or now. `since` replaces it, but never reaches past retention. */
export function resolveWindow(
  request: { period?: string; since?: string; until?: string },
  now: Date,
): TimeWindow {
  const until = request.until ? new Date(request.until) : now;
  const asked = request.since
    ? Date.parse(request.since)
    : until.getTime() - durations[toPeriod(request.period)];
  const oldest = now.getTime() - retentionDays * day;
  return { since: new Date(Math.max(asked, oldest)), until };
}
