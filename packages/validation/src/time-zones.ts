import { dayMs, minuteMs } from './durations.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  formats.set(key, format);
  return format;
}

export function isKnownTimeZone(name: string): boolean {
  try {
    return Boolean(offsetFormat(name));
  } catch {
    return false;
  }
}

/** How far the zone's clocks are ahead of UTC at that instant, in milliseconds. */
function offsetAt(instant: number, timeZone: string): number {
  const [, sign, hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(offsetFormat(timeZone).format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * minuteMs;
}

/** What the zone's clocks show at an instant, as the instant at which UTC's show the same. */
export function toWallClock(instant: number, timeZone: string): number {
  return instant + offsetAt(instant, timeZone);
}

/**
 * The inverse of `toWallClock`. A repeated time gives its first instant, and a skipped one moves
 * forward.
 */
export function fromWallClock(wallClock: number, timeZone: string): number {
  const withEarlierOffset = wallClock - offsetAt(wallClock - dayMs, timeZone);
  const withLaterOffset = wallClock - offsetAt(wallClock + dayMs, timeZone);
  const shows = (instant: number): boolean => toWallClock(instant, timeZone) === wallClock;
  return !shows(withEarlierOffset) && shows(withLaterOffset) ? withLaterOffset : withEarlierOffset;
}
