import type { LogOrder } from '@mailwarden/contracts';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../database/database.ts';
import type { Condition } from './matchers.ts';
import {
  directionOf,
  hasTerms,
  inWindow,
  matchesOf,
  orderBy,
  type Search,
  sortKeys,
} from './search.ts';

interface Slice extends LogOrder {
  offset: number;
  limit: number;
  /** A condition that the rows must meet besides the search. */
  also: Condition;
}

/** How many rows to scan per wanted row: on the first try, and on a second if that came close. */
const scanFactors = [100, 600];
const closeShare = 1 / 4;
const longestWalk = 60_000;

async function readIds(db: Db, query: RawBuilder<{ id: string }>): Promise<string[]> {
  const { rows } = await query.execute(db);
  return rows.map(({ id }) => id);
}

/** Tries rows in the order of the sorted index, up to `length` of them. Quick when many match. */
function walk(db: Db, search: Search, slice: Slice, length: number): Promise<string[]> {
  const table = sql.table(search.log.name);
  const order = orderBy(search.log, slice);
  return readIds(
    db,
    sql`select id from (
          select * from ${table} where ${inWindow(search)} and ${slice.also} ${order} limit ${length}
        ) as ${table} where ${hasTerms(search)} ${order} limit ${slice.offset + slice.limit}`,
  );
}

/** Finds every match through the search indexes, and then sorts. Quick when few match. */
function gather(db: Db, search: Search, slice: Slice): Promise<string[]> {
  const keys = sortKeys(search.log, slice).map((key, place) => ({
    key,
    name: sql.ref(`key${place}`),
  }));
  return readIds(
    db,
    // `offset 0` hides the order from the planner, which would otherwise walk the sorted index.
    sql`select id from (
          select id, ${sql.join(keys.map(({ key, name }) => sql`${key} as ${name}`))}
          from ${matchesOf(search)} and ${slice.also} offset 0
        ) as matches
        order by ${sql.join(keys.map(({ name }) => sql`${name} ${directionOf(slice)}`))}
        limit ${slice.limit} offset ${slice.offset}`,
  );
}

/** Whether one index holds the matches in the requested order, so that the plain query is quick. */
function hasOwnOrder({ log, terms }: Search, { sort }: Slice): boolean {
  const [only, ...others] = terms;
  if (!only || others.length > 0 || sort !== undefined) return false;
  return only.key === log.counts?.key && only.values.length === 1 && !only.negated;
}

/**
 * The ids of a slice of the matches, in order.
 *
 * Left alone, the planner walks the sorted index whenever it expects many matches, and reads the
 * whole log when they turn out to be old or few. So the walk is bounded here, and what it finds
 * decides what is done next.
 */
export async function findIds(db: Db, search: Search, slice: Slice): Promise<string[]> {
  const { offset, limit, also } = slice;
  if (search.terms.length === 0 || hasOwnOrder(search, slice)) {
    const order = orderBy(search.log, slice);
    return readIds(
      db,
      sql`select id from ${matchesOf(search)} and ${also} ${order} limit ${limit} offset ${offset}`,
    );
  }

  const wanted = offset + limit;
  for (const rowsEach of scanFactors) {
    const ids = await walk(db, search, slice, Math.min(wanted * rowsEach, longestWalk));
    if (ids.length === wanted) return ids.slice(offset);
    if (ids.length < wanted * closeShare) break;
  }
  return gather(db, search, slice);
}
