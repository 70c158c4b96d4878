import type { TimeWindow } from './periods.ts';
import { fromWallClock, toWallClock } from './time-zones.ts';

const second = 1000;
const minute = 60 * second;
const hour = 60 * minute;
const day = 24 * hour;

const steps = [
  second,
  5 * second,
  15 * second,
  minute,
  5 * minute,
  15 * minute,
  hour,
  3 * hour,
  12 * hour,
];
const mostBuckets = 100;

export interface TimeBuckets {
  /** A bucket's usual length, in milliseconds. A day on which the clocks change differs. */
  step: number;
  /** Where each bucket begins. The first begins with the window, and the last ends with it. */
  starts: Date[];
}

/** Cuts a window at the round times of a zone's clocks. Past 100 days, the rest is one bucket. */
export function cutIntoBuckets(
  { since, until }: TimeWindow,
  timeZone: string,
  shortestStep = 0,
): TimeBuckets {
  const [first, last] = [since.getTime(), until.getTime()];
  const step =
    steps.find((each) => each >= shortestStep && (last - first) / each <= mostBuckets) ?? day;
  const clock = toWallClock(first, timeZone);
  const firstMark = clock - (clock % step);

  const starts = [first];
  for (let mark = firstMark + step; starts.length <= mostBuckets + 1; mark += step) {
    // Short buckets keep their length when the clocks change, and long ones their hour of the day.
    const start = step <= hour ? first + mark - clock : fromWallClock(mark, timeZone);
    if (start >= last) break;
    if (start > (starts.at(-1) ?? first)) starts.push(start);
  }
  return { step, starts: starts.map((start) => new Date(start)) };
}
