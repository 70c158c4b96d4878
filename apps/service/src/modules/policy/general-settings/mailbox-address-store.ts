import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';

const connectedMailboxes = (db: Db, workspaceId: string) =>
  db
    .selectFrom('mailboxes')
    .where('workspaceId', '=', workspaceId)
    .where('connectionId', 'is not', null);

export async function listMailboxAddresses(db: Db, workspaceId: string): Promise<string[]> {
  const rows = await connectedMailboxes(db, workspaceId).select('address').execute();
  return rows.map(({ address }) => address);
}

/** What follows the last `@` of the connected mailboxes' addresses, the commonest first. */
export async function listAddressEndings(db: Db, workspaceId: string): Promise<string[]> {
  const rows = await connectedMailboxes(db, workspaceId)
    .select(sql<string>`substring(address from '@([^@]+)$')`.as('ending'))
    .where('address', 'like', '%@_%')
    .groupBy('ending')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('ending')
    .execute();
  return rows.map(({ ending }) => ending);
}
