import { setMaxListeners } from 'node:events';
import type { Logger } from '@mailwarden/server';
import type { Db } from '../../platform/database/database.ts';
import type { Lease, Leases } from '../../platform/database/leases.ts';
import { type Repeating, repeat } from '../../platform/repeat.ts';
import { type DueMailbox, listDue, type MailboxRef } from './mailbox-store.ts';
import { serverOf } from './server.ts';

export interface Scheduler {
  start(): void;
  /** Call it after a commit that woke a mailbox. Other services notice within a second. */
  hurry(): void;
  stop(): Promise<void>;
}

interface Dependencies {
  db: Db;
  leases: Leases;
  logger: Logger;
  syncMailbox(mailbox: MailboxRef, stopping: AbortSignal): Promise<void>;
}

const pollMs = 1000;
/** The limit per connection keeps one stalled mail system from taking every slot. */
const maxRuns = { inAll: 32, perConnection: 8 };
/** A sync run that has taken this long is waiting on its mail system, and frees its slot. */
const stalledMs = 10_000;
/** Each sync run is a connection to its IMAP server, stalled or not, from whichever service. */
const seatsPerServer = 16;

interface Running extends DueMailbox {
  startedAt: number;
  finished: Promise<void>;
}

/** Starts a sync run for each due mailbox. A lease keeps two services from syncing the same one. */
export function createScheduler({ db, leases, logger, syncMailbox }: Dependencies): Scheduler {
  const running = new Map<string, Running>();
  const stopping = new AbortController();
  let loop: Repeating | undefined;

  function hasRoom(connectionId: string): boolean {
    const active = [...running.values()].filter(
      ({ startedAt }) => Date.now() - startedAt < stalledMs,
    );
    const neighbours = active.filter((run) => run.connectionId === connectionId);
    return active.length < maxRuns.inAll && neighbours.length < maxRuns.perConnection;
  }

  async function takeSeat(server: string): Promise<Lease | null> {
    for (let seat = 0; seat < seatsPerServer; seat++) {
      const lease = await leases.tryLease(`seat ${seat} at ${server}`);
      if (lease) return lease;
    }
    return null;
  }

  /** The mailbox's lease, with a seat at its IMAP server. Notes a server that has none left. */
  async function takeLease({ id, imap }: DueMailbox, full: Set<string>): Promise<Lease | null> {
    const server = imap && serverOf(imap);
    if (server && full.has(server)) return null;
    const lease = await leases.tryLease(`mailbox ${id}`);
    if (!lease || !server) return lease;
    const seat = await takeSeat(server).catch(() => null);
    if (seat) return { lost: lease.lost, release: () => lease.release().finally(seat.release) };
    full.add(server);
    await lease.release();
    return null;
  }

  function begin(mailbox: DueMailbox, lease: Lease): void {
    const cutOff = new AbortController();
    const causes = [stopping.signal, lease.lost];
    const abort = (): void => cutOff.abort();
    setMaxListeners(0, ...causes);
    for (const cause of causes) cause.addEventListener('abort', abort);
    if (causes.some(({ aborted }) => aborted)) abort();

    const finished = syncMailbox(mailbox, cutOff.signal)
      .then(
        () => true,
        (err: unknown) => logger.error({ err, mailboxId: mailbox.id }, 'sync run failed'),
      )
      .then(async (hasEnded) => {
        for (const cause of causes) cause.removeEventListener('abort', abort);
        await lease.release();
        running.delete(mailbox.id);
        if (hasEnded) loop?.hurry();
      });
    running.set(mailbox.id, { ...mailbox, startedAt: Date.now(), finished });
  }

  async function beginRuns(): Promise<void> {
    const fullServers = new Set<string>();
    // List more than there is room for, since other services may hold the lease of some.
    for (const mailbox of await listDue(db, [...running.keys()], 4 * maxRuns.perConnection)) {
      const lease = hasRoom(mailbox.connectionId) && (await takeLease(mailbox, fullServers));
      if (lease) begin(mailbox, lease);
    }
  }

  return {
    start() {
      loop = repeat(beginRuns, pollMs, logger);
    },
    hurry: () => loop?.hurry(),
    async stop() {
      stopping.abort();
      await loop?.stop();
      await Promise.all(Array.from(running.values(), ({ finished }) => finished));
    },
  };
}
