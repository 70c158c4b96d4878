import type { EntryOrder, ListEntry } from '@mailwarden/contracts';
import { type ActiveEntry, type ListName, spanOf } from '@mailwarden/domain';
import { foldText } from '@mailwarden/validation';
import { type Selectable, sql } from 'kysely';
import { type Db, isSerial } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { matchColumnsOf } from '../rules/sender-hashes.ts';

export interface NewEntry extends ActiveEntry {
  note: string;
  expiresAt: string | null;
}

const columns = [
  'version',
  'list',
  'kind',
  'value',
  'note',
  'expiresAt',
  'isSimulation',
  'author',
  'createdAt',
  'hits',
  'lastHitAt',
  'id',
] as const;

type Row = Pick<Selectable<Tables['listEntries']>, (typeof columns)[number]>;

function toEntry(row: Row): ListEntry {
  return {
    ...row,
    id: String(row.id),
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString() ?? null,
    lastHitAt: row.lastHitAt?.toISOString() ?? null,
  };
}

function anyOf(ids: readonly string[]) {
  return sql<string>`any(${ids.filter(isSerial)}::bigint[])`;
}

function entriesOf(db: Db, workspaceId: string) {
  return db.selectFrom('listEntries').where('workspaceId', '=', workspaceId);
}

export async function countEntries(db: Db, workspaceId: string): Promise<number> {
  const { count } = await entriesOf(db, workspaceId)
    .select(sql<number>`count(*)::int`.as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function findEntries(
  db: Db,
  workspaceId: string,
  ids: readonly string[],
): Promise<ListEntry[]> {
  const rows = await entriesOf(db, workspaceId)
    .select(columns)
    .where('id', '=', anyOf(ids))
    .execute();
  return rows.map(toEntry);
}

export interface EntrySearch {
  list?: ListName;
  text: string;
  /** Entries with these values match whatever `text` is. */
  values: string[];
  order: EntryOrder;
  limit: number;
  offset: number;
}

const orders = {
  newest: sql`created_at desc, id`,
  value: sql`value`,
  hits: sql`hits desc, value`,
};

export async function searchEntries(
  db: Db,
  workspaceId: string,
  { list, text, values, order, limit, offset }: EntrySearch,
): Promise<{ items: ListEntry[]; counts: Record<ListName, number> }> {
  const folded = foldText(text);
  const matches = entriesOf(db, workspaceId).where(
    sql<boolean>`(strpos(value, ${text.toLowerCase()}) > 0 or strpos(folded_note, ${folded}) > 0
      or value = any(${values}::text[]))`,
  );
  const countOf = (name: ListName) =>
    sql<number>`(count(*) filter (where list = ${name}))::int`.as(name);
  const [rows, counts] = await Promise.all([
    (list ? matches.where('list', '=', list) : matches)
      .select(columns)
      .orderBy(orders[order])
      .limit(limit)
      .offset(offset)
      .execute(),
    matches.select([countOf('allow'), countOf('block')]).executeTakeFirstOrThrow(),
  ]);
  return { items: rows.map(toEntry), counts };
}

export async function insertEntries(
  tx: Db,
  { workspaceId, email }: { workspaceId: string; email: string | null },
  entries: readonly NewEntry[],
): Promise<void> {
  const rows = entries.map((entry) => ({
    ...entry,
    ...spanOf(entry),
    ...matchColumnsOf(entry),
    folded: foldText(entry.note),
  }));
  await sql`
    insert into list_entries (workspace_id, author, list, kind, value, first_key, last_key, hash,
      ips, note, folded_note, is_simulation, expires_at)
    select ${workspaceId}::uuid, ${email}::text, entry.*
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as entry (list text, kind text,
      value text, first text, last text, hash integer, ips ip_range, note text, folded text,
      "isSimulation" boolean, "expiresAt" timestamptz)`.execute(tx);
}

export async function updateEntry(tx: Db, workspaceId: string, entry: ListEntry): Promise<void> {
  const { id, version, note, expiresAt, isSimulation } = entry;
  await tx
    .updateTable('listEntries')
    .set({ version, note, foldedNote: foldText(note), isSimulation })
    .set('expiresAt', expiresAt === null ? null : new Date(expiresAt))
    .where((eb) => eb.and({ workspaceId, id }))
    .execute();
}

export async function deleteEntries(
  tx: Db,
  workspaceId: string,
  ids: readonly string[],
): Promise<ListEntry[]> {
  const rows = await tx
    .deleteFrom('listEntries')
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', anyOf(ids))
    .returning(columns)
    .execute();
  return rows.map(toEntry);
}
