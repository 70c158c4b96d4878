import type { SuggestionInput } from '@mailwarden/contracts';
import { foldText } from '@mailwarden/validation';
import { sql } from 'kysely';
import type { Db } from '../database/database.ts';
import { findIds } from './find-ids.ts';
import type { Log } from './log.ts';
import { toSearch } from './search.ts';

const sampleSize = 200;
const mostSuggestions = 8;

/** The commonest values among the latest rows that the key and the text would find. */
export async function suggestValues(
  db: Db,
  log: Log,
  workspaceId: string,
  { key, text }: SuggestionInput,
): Promise<string[]> {
  const value = Object.hasOwn(log.suggestions, key) && log.suggestions[key];
  if (!value) return [];
  const term = { key, operator: 'contains' as const, values: [text], negated: false };
  const search = {
    ...toSearch(log, workspaceId, { query: '', period: '90d' }),
    terms: foldText(text) === '' ? [] : [term],
  };
  const ids = await findIds(db, search, {
    order: 'desc',
    offset: 0,
    limit: sampleSize,
    also: sql`true`,
  });
  const { rows } = await sql<{ value: string }>`
    select ${value} as value from ${sql.table(log.name)}
    where id = any(${ids}) and workspace_id = ${workspaceId} and ${value} <> ''
    group by 1 order by count(*) desc, 1 limit ${mostSuggestions}`.execute(db);
  return rows.map((row) => row.value);
}
