import { setMaxListeners } from 'node:events';
import type { Logger } from '@mailwarden/server';
import type { Db } from '../../platform/database/database.ts';
import type { Leases } from '../../platform/database/leases.ts';
import { type Repeating, repeat } from '../../platform/repeat.ts';
import { type DueMailbox, listDue, type MailboxRef } from './mailbox-store.ts';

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

  async function begin(mailbox: DueMailbox): Promise<void> {
    const lease = await leases.tryLease(`mailbox ${mailbox.id}`);
    if (!lease) return;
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
    // List more than there is room for, since other services may hold the lease of some.
    for (const mailbox of await listDue(db, [...running.keys()], 4 * maxRuns.perConnection)) {
      if (hasRoom(mailbox.connectionId)) await begin(mailbox);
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
