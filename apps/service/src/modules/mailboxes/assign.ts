import type { Db } from '../../platform/database/database.ts';
import type { ConnectionRef } from './connection-store.ts';
import { saveAssignment } from './mailbox-store.ts';
import type { PendingActions } from './mailbox-work.ts';

/** Sets the connection's mailboxes. Returns the addresses that another connection holds. */
export async function assignMailboxes(
  tx: Db,
  pendingActions: PendingActions,
  connection: ConnectionRef,
  addresses: string[],
  watchedSince: Date,
): Promise<string[]> {
  await pendingActions.lock(tx, connection.workspaceId);
  const taken = await saveAssignment(tx, connection, addresses, watchedSince);
  await pendingActions.failDisconnected(tx, connection.workspaceId);
  return taken;
}
