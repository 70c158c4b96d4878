import { setTimeout as sleep } from 'node:timers/promises';
import type { Watch } from '../connector.ts';
import type { Connection, Timeouts } from './connection.ts';

type Connect = (stopping: AbortSignal, timeouts: Timeouts) => Promise<Connection>;

/** IDLE is renewed before a firewall drops the connection. Renewing also detects a dead one. */
const timeouts: Timeouts = { maxIdleTime: 240_000, socketTimeout: 300_000 };
const firstPauseMs = 500;
const longestPauseMs = 300_000;
/** A connection that lasted this long was healthy, so the back-off starts over. */
const healthyAfterMs = 60_000;

async function listen(connection: Connection, onChange: () => void): Promise<void> {
  const { client } = connection;
  try {
    await client.mailboxOpen('INBOX', { readOnly: true });
    client.on('exists', () => onChange());
    client.on('expunge', () => onChange());
    // Mail may have arrived while no connection was listening.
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
      // A fault is ignored here: the next poll meets it too, and reports it.
      await connect(signal, timeouts)
        .then((connection) => listen(connection, onChange))
        .catch(() => undefined);
      if (Date.now() - startedAt > healthyAfterMs) pauseMs = firstPauseMs;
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
