import type { LogOrder } from '@mailwarden/contracts';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../database/database.ts';
import type { Condition } from './matchers.ts';
import { hasTerms, inWindow, matchesOf, orderBy, type Search, sortKeys } from './search.ts';

export interface Slice extends LogOrder {
  offset: number;
  limit: number;
  /** What the rows must meet besides the search. */
  also: Condition;
}

/** How many rows are tried in order for each one that is wanted, before the indexes are asked. */
const patience = 100;
const longestWalk = 50_000;

async function readIds(db: Db, query: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await query.$castTo<{ id: string }>().execute(db);
  return rows.map(({ id }) => String(id));
}

/**
 * The ids of a slice of the matches, in order.
 *
 * Left alone, the planner walks the sorted index whenever it expects many matches, and reads the
 * whole log when they turn out to be old or few. So the walk is tried here, for a bounded number
 * of rows, and if it falls short every match is gathered through the indexes and then sorted.
 */
export async function findIds(db: Db, search: Search, slice: Slice): Promise<string[]> {
  const { log, terms } = search;
  const { offset, limit, also } = slice;
  const table = sql.table(log.name);
  const ordered = sql`${orderBy(log, slice)} limit ${limit} offset ${offset}`;
  if (terms.length === 0) {
    return readIds(db, sql`select id from ${matchesOf(search)} and ${also} ${ordered}`);
  }

  const walkLength = Math.min((offset + limit) * patience, longestWalk);
  const walked = await readIds(
    db,
    sql`select id from (
          select * from ${table} where ${inWindow(search)} and ${also}
          ${orderBy(log, slice)} limit ${walkLength}
        ) as ${table} where ${hasTerms(search)} ${ordered}`,
  );
  if (walked.length === limit) return walked;

  const keys = sortKeys(log, slice).map((key, place) => ({ key, name: sql.ref(`key${place}`) }));
  const direction = slice.order === 'asc' ? sql`asc` : sql`desc`;
  return readIds(
    db,
    sql`with matches as materialized (
          select id, ${sql.join(keys.map(({ key, name }) => sql`${key} as ${name}`))}
          from ${matchesOf(search)} and ${also}
        )
        select id from matches order by ${sql.join(keys.map(({ name }) => sql`${name} ${direction}`))}
        limit ${limit} offset ${offset}`,
  );
}
