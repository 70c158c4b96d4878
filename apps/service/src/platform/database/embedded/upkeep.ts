import type { Pool } from '../engine.ts';

/** Autovacuum's default thresholds. */
const tablesDue = `
  select relid::regclass::text as name from pg_stat_all_tables
  where schemaname <> 'pg_toast'
    and (n_dead_tup > 50 + 0.2 * n_live_tup or n_mod_since_analyze > 50 + 0.1 * n_live_tup)`;

/** Does the work of PostgreSQL's background processes, which PGlite lacks. */
export async function runUpkeep(pool: Pool): Promise<void> {
  await pool.query('select pg_stat_force_next_flush()');
  const { rows } = await pool.query(tablesDue);
  for (const { name } of rows as { name: string }[]) {
    await pool.query(`vacuum (analyze) ${name}`);
  }
  await pool.query('checkpoint');
}
