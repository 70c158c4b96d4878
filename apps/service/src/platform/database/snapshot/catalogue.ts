import pg from 'pg';
import { assertKnown } from '../migrate.ts';
import type { LongTransaction } from './transaction.ts';

export interface Column {
  name: string;
  /** The type as SQL spells it. */
  type: string;
}

export interface Table {
  name: string;
  /** Excludes generated columns, which PostgreSQL computes again. */
  columns: Column[];
}

/** A row's values as PostgreSQL's own text, but `bytea` in Base64, which is a third shorter. */
export type Row = (string | null)[];

export const quote = pg.escapeIdentifier;

export const thisSchema = '(select oid from pg_namespace where nspname = current_schema())';

const tables = `
  select relname as name, (
    select coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum), '[]')
    from pg_attribute
    where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns
  from pg_class as class
  where relkind = 'r' and relnamespace = ${thisSchema}
    and relname not in ('kysely_migration', 'kysely_migration_lock')
    and not exists (select from pg_depend where objid = class.oid and deptype = 'e')
  order by relname`;

/** Reads the system catalogue, so that a backup never misses a new table or column. */
export function listTables(tx: LongTransaction): Promise<Table[]> {
  return tx.query<Table>(tables);
}

/** The applied migrations, or none in a new database. Throws if one is from a newer release. */
export async function listMigrations(tx: LongTransaction): Promise<string[]> {
  const found = await tx.query(
    `select from pg_class where relname = 'kysely_migration' and relnamespace = ${thisSchema}`,
  );
  if (found.length === 0) return [];
  const rows = await tx.query<{ name: string }>('select name from kysely_migration order by name');
  const names = rows.map(({ name }) => name);
  assertKnown(names);
  return names;
}
