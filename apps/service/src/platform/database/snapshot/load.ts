import { chunk } from 'es-toolkit/array';
import { quote, type Row, type Table, thisSchema } from './catalogue.ts';
import type { Sequence } from './read.ts';
import type { LongTransaction } from './transaction.ts';

/** The protocol counts parameters in 16 bits, which some implementations read as signed. */
const mostParameters = 30_000;

/**
 * The statements that lift and restore each trigger, foreign key and non-unique index, in the order
 * of lifting. With triggers off, the tables that they maintain are loaded like any other. A table's
 * owner may run all of these.
 */
const rules = `
  with own as (select oid from pg_class where relnamespace = ${thisSchema} and relname = any($1))
  select 1 as step,
    format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as lift,
    format('alter table %s enable trigger %I', tgrelid::regclass, tgname) as put
  from pg_trigger where tgrelid in (table own) and not tgisinternal and tgenabled = 'O'
  union all select 2,
    format('alter table %s drop constraint %I', conrelid::regclass, conname),
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  from pg_constraint where conrelid in (table own) and contype = 'f'
  union all select 3, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
  from pg_index where indrelid in (table own) and not indisunique and not indisexclusion
  order by step`;

/**
 * Empties the tables and runs `load`, which may insert rows in any order. Foreign keys are checked,
 * and indexes built, at the end.
 */
export async function withRulesLifted<Result>(
  tx: LongTransaction,
  tables: Table[],
  load: () => Promise<Result>,
): Promise<Result> {
  const names = tables.map(({ name }) => name);
  const lifted = await tx.query<{ lift: string; put: string }>(rules, [names]);
  for (const { lift } of lifted) await tx.query(lift);
  // Rows that a migration has inserted are in the backup too.
  await tx.query(`truncate ${names.map(quote).join()}`);
  const result = await load();
  for (const { put } of lifted.reverse()) await tx.query(put);
  await tx.query(`analyze ${names.map(quote).join()}`);
  return result;
}

export async function insertRows(
  tx: LongTransaction,
  { name, columns }: Table,
  rows: Row[],
): Promise<void> {
  const into = `${quote(name)} (${columns.map((column) => quote(column.name)).join()})`;
  const valuesOf = (_: Row, row: number): string => {
    const values = columns.map(({ type }, column) => {
      const parameter = `$${row * columns.length + column + 1}`;
      return type === 'bytea' ? `decode(${parameter}, 'base64')` : parameter;
    });
    return `(${values.join()})`;
  };
  const rowsAtOnce = Math.floor(mostParameters / columns.length);
  for (const part of chunk(rows, rowsAtOnce)) {
    await tx.query(
      `insert into ${into} overriding system value values ${part.map(valuesOf).join()}`,
      part.flat(),
    );
  }
}

export async function setSequence(tx: LongTransaction, { name, value }: Sequence): Promise<void> {
  await tx.query('select setval($1, $2)', [quote(name), value]);
}
