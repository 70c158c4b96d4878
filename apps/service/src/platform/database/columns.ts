import type { ColumnType } from 'kysely';

/** Written as JSON text, since `pg` would send an array as a PostgreSQL array. */
export type Json<Value> = ColumnType<Value, string, string>;

export type NullableJson<Value> = ColumnType<Value | null, string | null, string | null>;

/** A place in a log's order of recording: see `platform/logs/clock.ts`. */
export type Position = ColumnType<never, number, number>;
