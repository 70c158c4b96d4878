import type { Figure, Timeline } from '@mailwarden/contracts';
import { bucketEnds, cutIntoBuckets, dayMs, hourMs, minuteMs } from '@mailwarden/validation';
import { lengthOf, linkTo, previousOf, type Scope, type Terms } from './scope.ts';
import { type BucketCount, countOverTime } from './store.ts';

/** A report reads best by the day, and a single day by the hour. */
function shortestStep(length: number): number {
  if (length > 2 * dayMs) return dayMs;
  return length > dayMs / 2 ? hourMs : 5 * minuteMs;
}

/** Counts by bucket and verdict, from which figures and timelines for any verdicts are derived. */
export interface TimeSeries {
  timeline(name: Timeline['name'], terms: Terms): Timeline;
  figure(name: Figure['name'], terms: Terms): Figure;
}

const sumOf = (rows: BucketCount[]): number => rows.reduce((sum, { count }) => sum + count, 0);

function keepVerdicts(rows: BucketCount[], terms: Terms): BucketCount[] {
  const wanted = terms.find(({ key }) => key === 'verdict')?.values;
  return rows.filter(({ verdict }) => wanted?.includes(verdict) ?? true);
}

/**
 * The terms later passed to `figure` and `timeline` may differ from `all` only in their verdicts.
 */
export async function readTimeSeries(scope: Scope, all: Terms): Promise<TimeSeries> {
  const length = lengthOf(scope);
  const { step, starts } = cutIntoBuckets(scope, scope.timeZone, shortestStep(length));
  const before = previousOf(scope);
  const startsBefore = starts.map((start) => new Date(start.getTime() - length));
  const [present, past] = await Promise.all([
    countOverTime(scope, all, starts),
    before && countOverTime(before, all, startsBefore),
  ]);

  function toBucket(terms: Terms, start: Date, place: number): Timeline['buckets'][number] {
    const own = (rows: BucketCount[]): BucketCount[] =>
      keepVerdicts(
        rows.filter(({ bucket }) => bucket === place),
        terms,
      );
    const rows = own(present);
    return {
      ...bucketEnds(start, starts[place + 1], scope),
      counts: Object.fromEntries(rows.map(({ verdict, count }) => [verdict, count])),
      total: sumOf(rows),
      previous: past && sumOf(own(past)),
    };
  }

  return {
    timeline: (name, terms) => ({
      name,
      step,
      search: linkTo(terms),
      buckets: starts.map((start, place) => toBucket(terms, start, place)),
    }),
    figure: (name, terms) => ({
      name,
      unit: 'count',
      search: linkTo(terms),
      value: sumOf(keepVerdicts(present, terms)),
      previous: past && sumOf(keepVerdicts(past, terms)),
    }),
  };
}
