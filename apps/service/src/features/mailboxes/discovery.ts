import { isDeepStrictEqual } from 'node:util';
import type { Logger } from '@mailwarden/server';
import { faultOf, MailboxError } from '../../mailbox/mailbox-error.ts';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import type { Jobs } from '../../platform/jobs.ts';
import { type Repeating, repeat } from '../../platform/repeat.ts';
import { listWorkspaceIds } from '../workspaces/store.ts';
import { assignMailboxes } from './assign.ts';
import type { Connectors } from './connections/connectors.ts';
import type { ConnectionRef } from './connections/store.ts';
import * as connections from './connections/store.ts';
import { oldestLogged } from './reading/list-changes.ts';
import { listAllAddresses } from './store.ts';
import type { Addresses, Watchers } from './watchers.ts';

/** Keeps the list of mailboxes, and the watch on them, in step with the mail systems. */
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
  logger: Logger;
  onWake(): void;
}

const sweepMs = 2000;
/** A Maildir may come into being with its first mail, a moment before it is noticed. */
const maildirGraceMs = 60_000;

const maildir = {
  provider: 'maildir',
  imap: null,
  passwords: null,
  allowsPrivateAddress: false,
} as const;

async function saveAddresses(
  db: Db,
  { workspaceId, id }: ConnectionRef,
  addresses: string[],
): Promise<void> {
  await inTransaction(db, async (tx) => {
    await connections.lockConnections(tx, workspaceId);
    const connection = await connections.findConnection(tx, workspaceId, id);
    if (!connection) return;
    const grace = connection.provider === 'maildir' ? maildirGraceMs : 0;
    await assignMailboxes(tx, connection, addresses, new Date(Date.now() - grace));
  });
}

export function createDiscovery({
  db,
  jobs,
  connectors,
  watchers,
  logger,
  onWake,
}: Dependencies): Discovery {
  let sweeping: Repeating | undefined;

  async function discover(
    connection: connections.StoredConnection,
    known?: Addresses,
  ): Promise<void> {
    let fault = null;
    try {
      const addresses = await (await connectors.get(connection)).listAddresses();
      // A folder that is not mounted yet lists as empty, and must disconnect nobody.
      if (addresses.length === 0 && known?.size) throw new MailboxError('noMailbox');
      const isSame = known?.size === addresses.length && addresses.every((each) => known.has(each));
      if (!isSame) await saveAddresses(db, connection, addresses).then(onWake);
    } catch (error) {
      if (!(error instanceof MailboxError)) throw error;
      fault = faultOf(error);
    }
    if (!isDeepStrictEqual(fault, connection.fault))
      await connections.saveFault(db, connection, fault);
  }

  const listing = jobs.queue<ConnectionRef>('mailbox-discovery', async ({ workspaceId, id }) => {
    const connection = await connections.findConnection(db, workspaceId, id);
    // An IMAP connection names its mailboxes itself, and Maildirs are listed in each sweep.
    if (connection?.provider === 'google') await discover(connection);
  });
  const request: Discovery['request'] = (tx, { workspaceId, id }) =>
    listing.enqueue(tx, { workspaceId, id });

  jobs.schedule('mailbox-directories', '*/15 * * * *', async () => {
    for (const connection of await connections.listAllConnections(db)) {
      if (connection.provider === 'google') await request(db, connection);
    }
  });

  /** A workspace's Maildirs are read as soon as its folder holds any. */
  async function connectNewMaildirs(connected: connections.StoredConnection[]): Promise<void> {
    const served = new Set(connected.map(({ workspaceId }) => workspaceId));
    for (const workspaceId of await listWorkspaceIds(db)) {
      if (served.has(workspaceId)) continue;
      const connector = await connectors.create(workspaceId, { settings: maildir });
      // A folder that cannot be listed is connected too, so that its fault is shown.
      const isWanted = await connector.listAddresses().then(
        ({ length }) => length > 0,
        () => true,
      );
      if (
        isWanted &&
        (await connections.insertConnection(db, workspaceId, maildir, oldestLogged()))
      )
        sweeping?.hurry();
    }
  }

  async function sweep(): Promise<void> {
    const all = await connections.listAllConnections(db);
    const addresses = await listAllAddresses(db);
    const maildirs = all.filter(({ provider }) => provider === 'maildir');
    for (const connection of maildirs)
      await discover(connection, addresses.get(connection.id) ?? new Map());
    await connectNewMaildirs(maildirs);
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
