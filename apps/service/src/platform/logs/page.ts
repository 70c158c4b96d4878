import type { LogInput, LogPage } from '@mailwarden/contracts';
import { sql } from 'kysely';
import type { Db } from '../database/database.ts';
import { readClock } from './clock.ts';
import { findIds } from './find-ids.ts';
import type { Log } from './log.ts';
import { toSearch } from './search.ts';
import { countMatches } from './tally.ts';

/** In the order of the ids. */
export async function readItems<Item>(
  db: Db,
  log: Log<string, string, Item>,
  workspaceId: string,
  ids: string[],
): Promise<Item[]> {
  if (ids.length === 0) return [];
  const { rows } = await sql<Item>`
    select ${log.columns} from ${sql.table(log.name)}
    where id = any(${ids}) and workspace_id = ${workspaceId}
    order by array_position(${ids}::text[], id::text)`.execute(db);
  return rows;
}

export async function readPage<Item>(
  db: Db,
  log: Log<string, string, Item>,
  workspaceId: string,
  input: LogInput,
): Promise<LogPage<Item>> {
  // Before the window is fixed: whatever comes after the window then comes after the cursor too.
  const cursor = await readClock(db, workspaceId, log.name);
  const search = toSearch(log, workspaceId, input);
  const { perPage: limit, sort, order } = input;
  const offset = (input.page - 1) * limit;

  const also = sql<boolean>`position <= ${cursor}`;
  const ids = await findIds(db, search, { sort, order, offset, limit, also });
  const isLastPage = ids.length < limit && (ids.length > 0 || offset === 0);
  const [items, count] = await Promise.all([
    readItems(db, log, workspaceId, ids),
    isLastPage
      ? { total: offset + ids.length, totalIsExact: true }
      : countMatches(db, search, Math.max(input.countUpTo, offset + limit)),
  ]);
  const { since, until } = search;
  return { items, ...count, cursor, since: since.toISOString(), until: until.toISOString() };
}
