import type { Watch } from '../../connectors/connector.ts';
import type { Lease, Leases } from '../../platform/database/leases.ts';
import type { StoredConnection } from './connection-store.ts';
import type { Connectors } from './connections/connectors.ts';
import type { WakeUps } from './wake-up.ts';

/** The ids of a connection's mailboxes, by address. */
export type Addresses = Map<string, string>;

export interface Watchers {
  /** Watches exactly these mailboxes, except for connections that another service watches. */
  align(connections: StoredConnection[], addresses: Map<string, Addresses>): Promise<void>;
  stop(): Promise<void>;
}

interface Dependencies {
  leases: Leases;
  connectors: Connectors;
  wakeUps: WakeUps;
}

interface Watched {
  stamp: string;
  lease: Lease;
  watches: Map<string, Watch>;
}

async function stopOthers({ watches }: Watched, addresses: Addresses): Promise<void> {
  for (const [address, watch] of watches) {
    if (!addresses.has(address) && watches.delete(address)) await watch.stop();
  }
}

export function createWatchers({ leases, connectors, wakeUps }: Dependencies): Watchers {
  const watched = new Map<string, Watched>();

  async function drop(id: string, { lease, watches }: Watched): Promise<void> {
    watched.delete(id);
    await Promise.all(Array.from(watches.values(), (watch) => watch.stop()));
    await lease.release();
  }

  async function take({ id, stamp }: StoredConnection): Promise<Watched | undefined> {
    const lease = await leases.tryLease(`watching ${id}`);
    if (lease) watched.set(id, { stamp, lease, watches: new Map() });
    return watched.get(id);
  }

  async function watchAll(connection: StoredConnection, addresses: Addresses): Promise<void> {
    // An unusable connection is skipped here. Its mailboxes' sync runs report the fault.
    const connector = await connectors.get(connection).catch(() => null);
    const held = connector?.watch && (watched.get(connection.id) ?? (await take(connection)));
    if (!held) return;
    await stopOthers(held, addresses);
    for (const [address, id] of addresses) {
      const watch =
        held.watches.get(address) ??
        connector.watch?.(address, () => wakeUps.add({ workspaceId: connection.workspaceId, id }));
      if (watch) held.watches.set(address, watch);
    }
  }

  return {
    async align(connections, addresses) {
      const stamps = new Map(connections.map(({ id, stamp }) => [id, stamp]));
      for (const [id, held] of watched) {
        if (held.lease.lost.aborted || held.stamp !== stamps.get(id) || !addresses.has(id))
          await drop(id, held);
      }
      for (const connection of connections) {
        const own = addresses.get(connection.id);
        if (own) await watchAll(connection, own);
      }
    },
    async stop() {
      await Promise.all(Array.from(watched, ([id, held]) => drop(id, held)));
      await wakeUps.finish();
    },
  };
}
