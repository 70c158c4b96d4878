import { type Expression, type RawBuilder, sql } from 'kysely';

/** A time as the API writes it, so that a row needs no work between the database and the reply. */
export function isoTime(time: Expression<unknown>): RawBuilder<string> {
  return sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}
