import { setMaxListeners } from 'node:events';
import type { Logger } from '@mailwarden/server';
import type { Claims } from '../../platform/database/claims.ts';
import type { Db } from '../../platform/database/database.ts';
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
  claims: Claims;
  logger: Logger;
  takeTurn(mailbox: MailboxRef, stopping: AbortSignal): Promise<void>;
}

const pollMs = 1000;
/** A mail system that stalls can tie up only its own share. */
const turns = { inAll: 32, perConnection: 8 };
/** A turn that has taken this long is waiting on its mail system, and makes room for another. */
const stalledMs = 10_000;

interface Running extends DueMailbox {
  startedAt: number;
  finished: Promise<void>;
}

/** Gives each mailbox that is due its turn. A claim sees to it that no two services take the same. */
export function createScheduler({ db, claims, logger, takeTurn }: Dependencies): Scheduler {
  const running = new Map<string, Running>();
  const stopping = new AbortController();
  let loop: Repeating | undefined;

  function hasRoom(connectionId: string): boolean {
    const active = [...running.values()].filter(
      ({ startedAt }) => Date.now() - startedAt < stalledMs,
    );
    const neighbours = active.filter((turn) => turn.connectionId === connectionId);
    return active.length < turns.inAll && neighbours.length < turns.perConnection;
  }

  async function begin(mailbox: DueMailbox): Promise<void> {
    const claim = await claims.tryClaim(`mailbox ${mailbox.id}`);
    if (!claim) return;
    const cutOff = new AbortController();
    const causes = [stopping.signal, claim.lost];
    const abort = (): void => cutOff.abort();
    setMaxListeners(0, ...causes);
    for (const cause of causes) cause.addEventListener('abort', abort);
    if (causes.some(({ aborted }) => aborted)) abort();

    const finished = takeTurn(mailbox, cutOff.signal)
      .then(
        () => true,
        (err: unknown) => logger.error({ err, mailboxId: mailbox.id }, 'turn failed'),
      )
      .then(async (hasEnded) => {
        for (const cause of causes) cause.removeEventListener('abort', abort);
        await claim.release();
        running.delete(mailbox.id);
        if (hasEnded) loop?.hurry();
      });
    running.set(mailbox.id, { ...mailbox, startedAt: Date.now(), finished });
  }

  async function beginTurns(): Promise<void> {
    // More than there is room for, since other services may have claimed some.
    for (const mailbox of await listDue(db, [...running.keys()], 4 * turns.perConnection)) {
      if (hasRoom(mailbox.connectionId)) await begin(mailbox);
    }
  }

  return {
    start() {
      loop = repeat(beginTurns, pollMs, logger);
    },
    hurry: () => loop?.hurry(),
    async stop() {
      stopping.abort();
      await loop?.stop();
      await Promise.all(Array.from(running.values(), ({ finished }) => finished));
    },
  };
}
