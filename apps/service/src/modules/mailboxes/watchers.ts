import { sortBy } from 'es-toolkit/array';
import type { Watch } from '../../connectors/connector.ts';
import type { Lease, Leases } from '../../platform/database/leases.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import type { StoredConnection } from './connection-store.ts';
import type { Connectors } from './connections/connectors.ts';
import { serverOf } from './server.ts';
import type { WakeUps } from './wake-up.ts';

/** The ids of a connection's mailboxes, by address. */
export type Addresses = Map<string, string>;

export interface Watchers {
  /**
   * Watches these mailboxes and no others, except on mail systems that another service watches.
   * Past an IMAP server's limit, mailboxes are left to their polls.
   */
  align(connections: StoredConnection[], addresses: Map<string, Addresses>): Promise<void>;
  stop(): Promise<void>;
}

interface Dependencies {
  leases: Leases;
  connectors: Connectors;
  wakeUps: WakeUps;
  settings: Pick<Settings, 'IMAP_WATCHED_MAILBOXES'>;
}

interface Target {
  connection: StoredConnection;
  address: string;
  id: string;
  /** Its place among its connection's mailboxes. */
  rank: number;
}

/** One service watches all of a mail system, so that the system's limit holds for all services. */
interface Watched {
  lease: Lease;
  watches: Map<string, Watch>;
}

const keyOf = ({ connection, id }: Target): string => `${connection.id} ${connection.stamp} ${id}`;

/** The mailboxes to watch, by mail system. The connections to one IMAP server take turns. */
function chooseTargets(
  connections: StoredConnection[],
  addresses: Map<string, Addresses>,
  limit: number,
): Map<string, Target[]> {
  const chosen = new Map<string, Target[]>();
  for (const connection of sortBy(connections, ['connectedAt', 'id'])) {
    const { id, imap } = connection;
    const system = imap ? serverOf(imap) : id;
    const own = [...(addresses.get(id) ?? [])]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([address, id], rank) => ({ connection, address, id, rank }));
    const all = sortBy([...(chosen.get(system) ?? []), ...own], ['rank']);
    if (own.length > 0) chosen.set(system, imap ? all.slice(0, limit) : all);
  }
  return chosen;
}

async function stopOthers({ watches }: Watched, targets: Target[]): Promise<void> {
  const wanted = new Set(targets.map(keyOf));
  const others = [...watches].filter(([key]) => !wanted.has(key));
  for (const [key] of others) watches.delete(key);
  await Promise.all(others.map(([, watch]) => watch.stop()));
}

export function createWatchers({ leases, connectors, wakeUps, settings }: Dependencies): Watchers {
  const watched = new Map<string, Watched>();

  async function drop(system: string, held: Watched): Promise<void> {
    watched.delete(system);
    await stopOthers(held, []);
    await held.lease.release();
  }

  async function take(system: string): Promise<Watched | undefined> {
    const lease = await leases.tryLease(`watching ${system}`);
    if (lease) watched.set(system, { lease, watches: new Map() });
    return watched.get(system);
  }

  async function watchAll(system: string, targets: Target[]): Promise<void> {
    const held = watched.get(system) ?? (await take(system));
    if (!held) return;
    await stopOthers(held, targets);
    for (const target of targets.filter((each) => !held.watches.has(keyOf(each)))) {
      const { connection, address, id } = target;
      const { workspaceId } = connection;
      // An unusable connection is skipped here. Its mailboxes' sync runs report the fault.
      const connector = await connectors.get(connection).catch(() => null);
      const watch = connector?.watch?.(address, () => wakeUps.add({ workspaceId, id }));
      if (watch) held.watches.set(keyOf(target), watch);
    }
    // Another service may be able to, such as one that has the right secret.
    if (held.watches.size === 0) await drop(system, held);
  }

  return {
    async align(connections, addresses) {
      const chosen = chooseTargets(connections, addresses, settings.IMAP_WATCHED_MAILBOXES);
      for (const [system, held] of watched) {
        if (held.lease.lost.aborted || !chosen.has(system)) await drop(system, held);
      }
      for (const [system, targets] of chosen) await watchAll(system, targets);
    },
    async stop() {
      await Promise.all(Array.from(watched, ([system, held]) => drop(system, held)));
      await wakeUps.finish();
    },
  };
}
