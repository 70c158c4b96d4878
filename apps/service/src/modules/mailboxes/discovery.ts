import type { Logger } from '@mailwarden/server';
import { providerOf } from '../../connectors/registry.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Jobs } from '../../platform/jobs.ts';
import { type Repeating, repeat } from '../../platform/repeat.ts';
import type { ConnectionRef } from './connection-store.ts';
import * as connections from './connection-store.ts';
import type { Connectors } from './connections/connectors.ts';
import { connectNewMaildirs } from './connections/new-maildirs.ts';
import { listAllAddresses } from './mailbox-store.ts';
import type { PendingActions } from './mailbox-work.ts';
import { updateAddresses } from './update-addresses.ts';
import type { Watchers } from './watchers.ts';

/** Keeps the list of mailboxes, and the watches on them, up to date with the mail systems. */
export interface Discovery {
  /** Has a connection's mailboxes listed once `tx` commits. */
  request(tx: Db, connection: ConnectionRef): Promise<void>;
  /** Call it after a commit that changed a connection. */
  hurry(): void;
  start(): void;
  stop(): Promise<void>;
}

interface Dependencies {
  db: Db;
  jobs: Jobs;
  connectors: Connectors;
  watchers: Watchers;
  pendingActions: PendingActions;
  logger: Logger;
  onWake(): void;
}

const sweepMs = 2000;

const hasDirectory = (connection: connections.StoredConnection): boolean =>
  providerOf(connection).discovery === 'directory';

export function createDiscovery(deps: Dependencies): Discovery {
  const { db, jobs, connectors, watchers, logger, onWake } = deps;
  let sweeping: Repeating | undefined;

  const listing = jobs.queue<ConnectionRef>('mailbox-discovery', async ({ workspaceId, id }) => {
    const connection = await connections.findConnection(db, workspaceId, id);
    if (connection && hasDirectory(connection)) await updateAddresses(deps, connection);
  });
  const request: Discovery['request'] = (tx, { workspaceId, id }) =>
    listing.enqueue(tx, { workspaceId, id });

  jobs.schedule('mailbox-directories', '*/15 * * * *', async () => {
    for (const connection of await connections.listAllConnections(db)) {
      if (hasDirectory(connection)) await request(db, connection);
    }
  });

  async function sweep(): Promise<void> {
    const all = await connections.listAllConnections(db);
    const addresses = await listAllAddresses(
      db,
      all.filter((each) => !hasDirectory(each)),
    );
    const maildirs = all.filter((connection) => providerOf(connection).discovery === 'folder');
    for (const connection of maildirs)
      await updateAddresses(deps, connection, addresses.get(connection.id) ?? new Map());
    if (await connectNewMaildirs(deps, maildirs)) sweeping?.hurry();
    connectors.keepOnly(all.map(({ id }) => id));
    await watchers.align(all, addresses);
  }

  return {
    request,
    hurry() {
      sweeping?.hurry();
      onWake();
    },
    start() {
      sweeping = repeat(sweep, sweepMs, logger);
      sweeping.hurry();
    },
    async stop() {
      await sweeping?.stop();
      await watchers.stop();
    },
  };
}
