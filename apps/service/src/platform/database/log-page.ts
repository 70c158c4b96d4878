import type { LogPage } from '@mailwarden/contracts';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { LogSearch } from './log-search.ts';
import type { Tables } from './tables.ts';

/** Reads one page of the ordered matches, and counts them all. */
export async function readLogPage<Table extends keyof Tables, Row, Item>(
  matches: SelectQueryBuilder<Tables, Table, Row>,
  { since, until, limit, offset }: LogSearch<string>,
  toItem: (row: Row) => Item,
): Promise<LogPage<Item>> {
  const count = matches
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)::int`.as('total'))
    .$castTo<{ total: number }>();
  const [rows, { total }] = await Promise.all([
    matches.limit(limit).offset(offset).execute(),
    count.executeTakeFirstOrThrow(),
  ]);
  return { items: rows.map(toItem), total, since: since.toISOString(), until: until.toISOString() };
}
