import type { Db } from '../../../platform/database/database.ts';
import { listWorkspaceIds } from '../../identity/index.ts';
import { insertConnection, type StoredConnection } from '../connection-store.ts';
import { oldestLogged } from '../list-changes.ts';
import type { Connectors } from './connectors.ts';

const maildir = {
  provider: 'maildir',
  imap: null,
  passwords: null,
  allowsPrivateAddress: false,
} as const;

/** Connects the Maildirs of each workspace whose folder holds any. Returns whether it added one. */
export async function connectNewMaildirs(
  { db, connectors }: { db: Db; connectors: Connectors },
  connected: StoredConnection[],
): Promise<boolean> {
  const served = new Set(connected.map(({ workspaceId }) => workspaceId));
  let hasFound = false;
  for (const workspaceId of await listWorkspaceIds(db)) {
    if (served.has(workspaceId)) continue;
    const connector = await connectors.create(workspaceId, { settings: maildir });
    // A folder that cannot be listed is connected too, so that its fault is shown.
    const isWanted = await connector.listAddresses().then(
      ({ length }) => length > 0,
      () => true,
    );
    if (isWanted && (await insertConnection(db, workspaceId, maildir, oldestLogged())))
      hasFound = true;
  }
  return hasFound;
}
