import type { Pool } from './engine.ts';

const outgrown = `
  select oid::regclass::text as name from pg_class
  where relnamespace = current_schema()::regnamespace and relkind = 'r' and pg_has_role(relowner, 'usage')
    and pg_relation_size(oid) / current_setting('block_size')::integer > 4 * relpages + 20`;

/**
 * Analyses tables that have outgrown their statistics. Autovacuum checks only once a minute, and
 * until then a plan made for an empty table scans all of it for each row, which makes a new site's
 * first backfill quadratic. A table qualifies only a few times in its life.
 */
export async function analyseOutgrownTables(pool: Pool): Promise<void> {
  const { rows } = await pool.query(outgrown);
  for (const { name } of rows as { name: string }[])
    await pool.query(`analyze (skip_locked) ${name}`);
}
