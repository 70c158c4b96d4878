export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
/** A day of 24 hours. A day on a time zone's calendar may be longer or shorter. */
export const dayMs = 24 * hourMs;

export function daysFrom(date: Date, days: number): Date {
  return new Date(date.getTime() + days * dayMs);
}

export const daysAgo = (days: number): Date => daysFrom(new Date(), -days);
export const inDays = (days: number): Date => daysFrom(new Date(), days);
export const inHours = (hours: number): Date => new Date(Date.now() + hours * hourMs);
