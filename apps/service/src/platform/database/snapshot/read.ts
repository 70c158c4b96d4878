import { chunkBySize } from '../../chunk-by-size.ts';
import { type Column, quote, type Row, type Table } from './catalogue.ts';
import type { LongTransaction } from './transaction.ts';

export interface Sequence {
  name: string;
  value: string;
}

/** A row's `ctid`, which is stable for the length of the snapshot, and its size. */
interface Place {
  place: string;
  bytes: number;
}

const batchRows = 500;
const batchBytes = 2 * 1024 ** 2;

/** For the two types that can be huge, the length is known without reading the value. */
const sizeOf = ({ name, type }: Column): string =>
  `coalesce(${['bytea', 'text'].includes(type) ? 'octet_length' : 'pg_column_size'}(${quote(name)}), 0)`;

const textOf = ({ name, type }: Column): string =>
  type === 'bytea'
    ? `replace(encode(${quote(name)}, 'base64'), chr(10), '')`
    : `${quote(name)}::text`;

/** Makes migrations wait until the snapshot ends. Reads and writes are not blocked. */
export async function holdTables(tx: LongTransaction, tables: Table[]): Promise<void> {
  await tx.query(`lock table ${tables.map(({ name }) => quote(name)).join()} in access share mode`);
}

/**
 * One row can be a 64 MiB message, so the cursor reads only sizes, and rows are batched by size.
 */
export async function* readRows(
  tx: LongTransaction,
  { name, columns }: Table,
): AsyncGenerator<Row[]> {
  const from = `from only ${quote(name)}`;
  const bytes = ['0', ...columns.map(sizeOf)].join(' + ');
  const values = columns.map((column, index) => `${textOf(column)} as c${index}`).join();
  await tx.query(
    `declare places no scroll cursor for select ctid::text as place, ${bytes} as bytes ${from}`,
  );
  for (;;) {
    const places = await tx.query<Place>(`fetch ${batchRows} from places`);
    if (places.length === 0) break;
    for (const batch of chunkBySize(places, (row) => row.bytes, batchBytes)) {
      const text = `select ${values} ${from} where ctid = any($1::tid[])`;
      const rows = await tx.query<Record<string, string | null>>(text, [
        batch.map(({ place }) => place),
      ]);
      yield rows.map((row) => Object.values(row));
    }
  }
  await tx.query('close places');
}

/** Sequences are not transactional, so their values are at or past every number in the snapshot. */
export function readSequences(tx: LongTransaction): Promise<Sequence[]> {
  return tx.query<Sequence>(`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null order by 1`);
}

/** A few values of `column`, each with the `owner` column of its row. */
export function sampleColumn(
  tx: LongTransaction,
  { table, column, owner }: { table: string; column: string; owner: string },
): Promise<{ value: string; owner: string }[]> {
  return tx.query(`
    select ${quote(column)} as value, ${quote(owner)}::text as owner from ${quote(table)}
    where ${quote(column)} is not null limit 20`);
}
