import { OperatorError } from '@mailwarden/server';
import type { Pool } from './engine.ts';
import { schemaVersion } from './migrate.ts';

/** The `application_name` of a service's connections. Before migration 0013 it had no version. */
export const serviceName = `mailwarden schema ${schemaVersion}`;
export const serviceNamePattern = '^mailwarden( schema [0-9]+)?$';

const versionOf = (name: string): number => Number(/\d+$/.exec(name)?.[0] ?? 0);

/** An older service would go on writing to tables that a migration reshapes, and lose that mail. */
export async function refuseOlderServices(pool: Pool): Promise<void> {
  const { rows } = await pool.query(
    `select distinct application_name as name, coalesce(host(client_addr), 'localhost') as host
     from pg_stat_activity where datname = current_database() and application_name ~ $1`,
    [serviceNamePattern],
  );
  const hosts = (rows as { name: string; host: string }[])
    .filter(({ name }) => versionOf(name) < schemaVersion)
    .map(({ host }) => host);
  if (hosts.length > 0)
    throw new OperatorError('olderServiceConnected', { hosts: hosts.join(', ') });
}
