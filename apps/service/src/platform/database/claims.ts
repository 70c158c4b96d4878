import type { Logger } from '@mailwarden/server';
import { Mutex } from 'async-mutex';
import pg from 'pg';
import { repeat } from '../repeat.ts';

export interface Claim {
  /** Aborted once another service could hold the same claim. */
  lost: AbortSignal;
  release(): Promise<void>;
}

/** Long work that only one service may do at a time. A claim ends with its process. */
export interface Claims {
  /** Null while anyone holds it, this service included. */
  tryClaim(name: string): Promise<Claim | null>;
  close(): Promise<void>;
}

type Lock = (name: string) => Promise<Claim | null>;

function oncePerProcess(lock: Lock): Lock {
  const held = new Set<string>();
  return async (name) => {
    if (held.has(name)) return null;
    held.add(name);
    let claim: Claim | null = null;
    try {
      claim = await lock(name);
    } finally {
      if (!claim) held.delete(name);
    }
    if (!claim) return null;
    const { lost, release } = claim;
    return { lost, release: () => release().finally(() => held.delete(name)) };
  };
}

/** For the embedded database, which no second process can open. */
export function createLocalClaims(): Claims {
  const claim = { lost: new AbortController().signal, release: async () => {} };
  return { tryClaim: oncePerProcess(async () => claim), close: async () => {} };
}

/** The server ends a session that falls silent, so the claims of a host that has died do not last. */
const silenceMs = 60_000;
const heartbeatMs = 10_000;

interface Session {
  client: pg.Client;
  ended: AbortController;
}

async function openSession(connectionString: string): Promise<Session> {
  const times = { connectionTimeoutMillis: heartbeatMs, query_timeout: 2 * heartbeatMs };
  const client = new pg.Client({ connectionString, application_name: 'mailwarden', ...times });
  const ended = new AbortController();
  client.on('error', () => ended.abort());
  ended.signal.addEventListener('abort', () => void client.end().catch(() => {}));
  await client.connect();
  await client.query(`set idle_session_timeout = ${silenceMs}`);
  return { client, ended };
}

/** Advisory locks, on a connection of their own. */
export function createServerClaims(connectionString: string, logger: Logger): Claims {
  const mutex = new Mutex();
  let session: Session | undefined;

  /** After any failure it is unknown which locks the session holds, so it is given up. */
  async function ask({ client, ended }: Session, call: string, name: string): Promise<boolean> {
    try {
      const text = `select ${call}(hashtextextended($1, 0)) as answer`;
      return (await client.query<{ answer: boolean }>(text, [name])).rows[0]?.answer === true;
    } catch (err) {
      if (!ended.signal.aborted) logger.warn({ err }, 'claims lost');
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
    tryClaim: oncePerProcess(lock),
    async close() {
      await heartbeat.stop();
      await mutex.runExclusive(() => session?.client.end().catch(() => {}));
    },
  };
}
