import type { Logger } from '@mailwarden/server';
import { Mutex } from 'async-mutex';
import pg from 'pg';
import { repeat } from '../repeat.ts';
import { serviceName } from './connected-services.ts';

export interface Lease {
  /** Aborted once another service could hold the same lease. */
  lost: AbortSignal;
  release(): Promise<void>;
}

/** Locks for long work that only one service may do at a time. A lease ends with its process. */
export interface Leases {
  /** Returns null while anyone holds the lease, including this service. */
  tryLease(name: string): Promise<Lease | null>;
  close(): Promise<void>;
}

type Lock = (name: string) => Promise<Lease | null>;

function oncePerProcess(lock: Lock): Lock {
  const held = new Set<string>();
  return async (name) => {
    if (held.has(name)) return null;
    held.add(name);
    let lease: Lease | null = null;
    try {
      lease = await lock(name);
    } finally {
      if (!lease) held.delete(name);
    }
    if (!lease) return null;
    const { lost, release } = lease;
    return { lost, release: () => release().finally(() => held.delete(name)) };
  };
}

/** In-process leases for the embedded database, which no second process can open. */
export function createLocalLeases(): Leases {
  const lease = { lost: new AbortController().signal, release: async () => {} };
  return { tryLease: oncePerProcess(async () => lease), close: async () => {} };
}

/** The server ends a session that is idle this long, which frees the leases of a dead host. */
const silenceMs = 60_000;
const heartbeatMs = 10_000;

interface Session {
  client: pg.Client;
  ended: AbortController;
}

async function openSession(connectionString: string): Promise<Session> {
  const times = { connectionTimeoutMillis: heartbeatMs, query_timeout: 2 * heartbeatMs };
  const client = new pg.Client({ connectionString, application_name: serviceName, ...times });
  const ended = new AbortController();
  client.on('error', () => ended.abort());
  ended.signal.addEventListener('abort', () => void client.end().catch(() => {}));
  await client.connect();
  await client.query(`set idle_session_timeout = ${silenceMs}`);
  return { client, ended };
}

/** Leases as PostgreSQL advisory locks, on a dedicated connection. */
export function createServerLeases(connectionString: string, logger: Logger): Leases {
  const mutex = new Mutex();
  let session: Session | undefined;

  /** After any failure it is unknown which locks the session holds, so the session is ended. */
  async function ask({ client, ended }: Session, call: string, name: string): Promise<boolean> {
    try {
      const text = `select ${call}(hashtextextended($1, 0)) as answer`;
      return (await client.query<{ answer: boolean }>(text, [name])).rows[0]?.answer === true;
    } catch (err) {
      if (!ended.signal.aborted) logger.warn({ err }, 'leases lost');
      ended.abort();
      return false;
    }
  }

  const unlock = async (holder: Session | undefined, name: string): Promise<void> => {
    if (holder) await mutex.runExclusive(() => ask(holder, 'pg_advisory_unlock', name));
  };
  const lock: Lock = (name) =>
    mutex.runExclusive(async () => {
      if (!session || session.ended.signal.aborted) session = await openSession(connectionString);
      const holder = session;
      if (!(await ask(holder, 'pg_try_advisory_lock', name))) return null;
      return { lost: holder.ended.signal, release: () => unlock(holder, name) };
    });
  const beat = (): Promise<void> =>
    mutex.runExclusive(async () => {
      await session?.client.query('select 1').catch(() => session?.ended.abort());
    });
  const heartbeat = repeat(beat, heartbeatMs, logger);

  return {
    tryLease: oncePerProcess(lock),
    async close() {
      await heartbeat.stop();
      await mutex.runExclusive(() => session?.client.end().catch(() => {}));
    },
  };
}

/** Runs `work` under the lease. Returns null, and does nothing, while someone else holds it. */
export async function withLease<Result>(
  leases: Leases,
  name: string,
  work: () => Promise<Result>,
): Promise<Result | null> {
  const lease = await leases.tryLease(name);
  return lease && work().finally(lease.release);
}
