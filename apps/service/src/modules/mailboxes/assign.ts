import type { Db } from '../../platform/database/database.ts';
import { failDisconnected, lockRemediations } from '../remediation/index.ts';
import type { ConnectionRef } from './connection-store.ts';
import { saveAssignment } from './mailbox-store.ts';

/** Makes these the connection's mailboxes. Answers the addresses that another connection holds. */
export async function assignMailboxes(
  tx: Db,
  connection: ConnectionRef,
  addresses: string[],
  watchedSince: Date,
): Promise<string[]> {
  await lockRemediations(tx, connection.workspaceId);
  const taken = await saveAssignment(tx, connection, addresses, watchedSince);
  await failDisconnected(tx, connection.workspaceId);
  return taken;
}
