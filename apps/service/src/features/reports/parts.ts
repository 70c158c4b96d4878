import type { Breakdown, Figure, Timeline } from '@mailwarden/contracts';
import {
  cutIntoBuckets,
  dayMs,
  emailSearchKeys,
  hourMs,
  minuteMs,
  visitStatuses,
} from '@mailwarden/validation';
import {
  anyOf,
  exactly,
  lengthOf,
  linkTo,
  narrow,
  previousOf,
  type Scope,
  type Terms,
  threats,
} from './scope.ts';
import {
  type BucketCount,
  countByTrait,
  countClicks,
  countMail,
  countOverTime,
  type Facet,
  type Group,
  type Party,
  rankMail,
  rankThreats,
  readMedianDelay,
  type Trait,
} from './store.ts';

const topCount = 10;

async function nowAndBefore(
  scope: Scope,
  measure: (scope: Scope) => Promise<number | null>,
): Promise<Pick<Figure, 'value' | 'previous'>> {
  const before = previousOf(scope);
  const [value, previous] = await Promise.all([measure(scope), before && measure(before)]);
  return { value, previous };
}

export async function countFigure(
  scope: Scope,
  name: Figure['name'],
  terms: Terms,
): Promise<Figure> {
  const values = await nowAndBefore(scope, (each) => countMail(each, terms));
  return { name, unit: 'count', search: linkTo(terms), ...values };
}

export async function delayFigure(scope: Scope, terms: Terms): Promise<Figure> {
  const values = await nowAndBefore(scope, (each) => readMedianDelay(each, terms));
  return { name: 'medianDelay', unit: 'seconds', search: null, ...values };
}

/** The share of one figure in the sum of some. */
export function shareFigure(name: Figure['name'], part: Figure, whole: Figure[]): Figure {
  const shareOf = (field: 'value' | 'previous'): number | null => {
    const total = whole.reduce((sum, figure) => sum + (figure[field] ?? 0), 0);
    return total > 0 ? (part[field] ?? 0) / total : null;
  };
  return {
    name,
    unit: 'share',
    search: null,
    value: shareOf('value'),
    previous: shareOf('previous'),
  };
}

/** A report reads best by the day, and a single day by the hour. */
function shortestStep(length: number): number {
  if (length > 2 * dayMs) return dayMs;
  return length > dayMs / 2 ? hourMs : 5 * minuteMs;
}

/** Counts by bucket and verdict, from which any figure or timeline of some verdicts is cut. */
export interface Course {
  timeline(name: Timeline['name'], terms: Terms): Timeline;
  figure(name: Figure['name'], terms: Terms): Figure;
}

const sumOf = (rows: BucketCount[]): number => rows.reduce((sum, { count }) => sum + count, 0);

function keepVerdicts(rows: BucketCount[], terms: Terms): BucketCount[] {
  const wanted = terms.find(({ key }) => key === 'verdict')?.values;
  return rows.filter(({ verdict }) => wanted?.includes(verdict) ?? true);
}

/** The terms given later may differ from `all` only in their verdicts. */
export async function readCourse(scope: Scope, all: Terms): Promise<Course> {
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
    const next = starts[place + 1];
    const rows = own(present);
    return {
      since: start.toISOString(),
      until: (next ? new Date(next.getTime() - 1) : scope.until).toISOString(),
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

function inOrder(keys: readonly string[], groups: Group[]): Group[] {
  return keys.flatMap((wanted) => groups.filter(({ key }) => key === wanted));
}

export async function byTrait(
  scope: Scope,
  name: Breakdown['name'],
  terms: Terms,
  trait: Exclude<Trait, 'delay'>,
): Promise<Breakdown> {
  const groups = inOrder(emailSearchKeys[trait], await countByTrait(scope, terms, trait));
  const rows = groups
    .toSorted((a, b) => b.count - a.count)
    .map((group) => ({ ...group, search: linkTo(narrow(terms, anyOf(trait, [group.key]))) }));
  return { name, rows };
}

export async function byDelay(scope: Scope, terms: Terms): Promise<Breakdown> {
  const bands = ['minute', 'quarter', 'hour', 'day', 'longer'];
  const groups = inOrder(bands, await countByTrait(scope, terms, 'delay'));
  return { name: 'delays', rows: groups.map((group) => ({ ...group, search: null })) };
}

export async function byClickStatus(scope: Scope): Promise<Breakdown> {
  const rows = inOrder(visitStatuses, await countClicks(scope)).map((group) => ({
    ...group,
    search: linkTo([anyOf('status', [group.key])], 'timeOfClick'),
  }));
  return { name: 'clicks', rows };
}

function toRanking(
  name: Breakdown['name'],
  terms: Terms,
  facet: Facet,
  parties: Party[],
): Breakdown {
  const rows = parties.map(({ key, count, folded }) => ({
    key,
    count,
    search: linkTo([...terms, exactly(facet, folded)]),
  }));
  return { name, rows };
}

export async function topOf(
  scope: Scope,
  name: Breakdown['name'],
  terms: Terms,
  facet: Facet,
): Promise<Breakdown> {
  return toRanking(name, terms, facet, await rankMail(scope, terms, facet, topCount));
}

export async function topOfThreats(
  scope: Scope,
  name: Breakdown['name'],
  facet: 'to' | 'from',
  limit = topCount,
): Promise<Breakdown> {
  return toRanking(name, [threats], facet, await rankThreats(scope, [threats], facet, limit));
}
