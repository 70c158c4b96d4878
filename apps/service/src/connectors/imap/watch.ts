import { setTimeout as sleep } from 'node:timers/promises';
import type { Watch } from '../connector.ts';
import type { Connection, Patience } from './connection.ts';

type Connect = (stopping: AbortSignal, patience: Patience) => Promise<Connection>;

/** IDLE is renewed before a firewall forgets the connection, which also shows a dead one. */
const patience: Patience = { maxIdleTime: 240_000, socketTimeout: 300_000 };
const firstPauseMs = 500;
const longestPauseMs = 300_000;
/** A connection that lasted this long was sound, and the back-off starts over. */
const soundAfterMs = 60_000;

async function listen(connection: Connection, onChange: () => void): Promise<void> {
  const { client } = connection;
  try {
    await client.mailboxOpen('INBOX', { readOnly: true });
    client.on('exists', () => onChange());
    client.on('expunge', () => onChange());
    // For what came while nobody was listening.
    onChange();
    await client.idle();
  } finally {
    await connection.close();
  }
}

export function watchInbox(connect: Connect, onChange: () => void): Watch {
  const stopper = new AbortController();
  const { signal } = stopper;

  async function keepListening(): Promise<void> {
    let pauseMs = firstPauseMs;
    while (!signal.aborted) {
      const startedAt = Date.now();
      // The next poll meets the same fault, and reports it.
      await connect(signal, patience)
        .then((connection) => listen(connection, onChange))
        .catch(() => undefined);
      if (Date.now() - startedAt > soundAfterMs) pauseMs = firstPauseMs;
      await sleep(pauseMs * (0.5 + Math.random() / 2), null, { signal }).catch(() => undefined);
      pauseMs = Math.min(pauseMs * 2, longestPauseMs);
    }
  }

  const listening = keepListening();
  return {
    stop() {
      stopper.abort();
      return listening;
    },
  };
}
