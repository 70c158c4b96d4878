import { dayMs, hourMs } from './durations.ts';
import type { TimeWindow } from './periods.ts';
import { fromWallClock, toWallClock } from './time-zones.ts';

export const reportFrequencies = ['daily', 'weekly', 'monthly'] as const;
export type ReportFrequency = (typeof reportFrequencies)[number];

const sendingTimeMs = 7 * hourMs;

/** One sending of a scheduled report. Its window is the whole day, week or month before. */
export interface Edition extends TimeWindow {
  /** The date in the schedule's time zone, such as 2026-03-30. */
  day: string;
  dueAt: Date;
}

/** The midnight that begins the day, week or month of a wall clock, or one `shift` of them away. */
function startOf(frequency: ReportFrequency, wallClock: number, shift: number): number {
  const date = new Date(wallClock);
  if (frequency === 'monthly') return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + shift);
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  const days = frequency === 'daily' ? shift : 7 * shift - daysSinceMonday;
  return wallClock - (wallClock % dayMs) + days * dayMs;
}

/** The latest edition that has fallen due, or with a `shift` of 1 the next. */
export function editionAt(
  frequency: ReportFrequency,
  timeZone: string,
  now: Date,
  shift = 0,
): Edition {
  const wallClock = toWallClock(now.getTime(), timeZone) - sendingTimeMs;
  const midnight = startOf(frequency, wallClock, shift);
  return {
    day: new Date(midnight).toISOString().slice(0, 10),
    dueAt: new Date(fromWallClock(midnight + sendingTimeMs, timeZone)),
    since: new Date(fromWallClock(startOf(frequency, wallClock, shift - 1), timeZone)),
    until: new Date(fromWallClock(midnight, timeZone) - 1),
  };
}
