import type { AddOn, Session } from '@mailwarden/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type CachedSession, createSessionCache } from './session-cache.ts';
import type { Settings } from './settings.ts';
import { loadAddOns, loadSession } from './upstream/session.ts';
import type { Transport } from './upstream/transport.ts';
import { bindUpstream, type Upstream } from './upstream/upstream.ts';

/** What the operations of one HTTP request share. A batch asks for the session once. */
export interface Context {
  request: FastifyRequest;
  reply: FastifyReply;
  settings: Settings;
  upstream: Upstream;
  /** The caller's session, if the upstream reported it within the last second. */
  cachedSession: CachedSession | undefined;
  /** Loads the session from the upstream, never from the cache. Throws a 401 if there is none. */
  session(): Promise<Session>;
  addOns(): Promise<AddOn[]>;
}

export type CreateContext = (request: FastifyRequest, reply: FastifyReply) => Context;

function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}

export function contextFactory(settings: Settings, transport: Transport): CreateContext {
  const cache = createSessionCache();
  return (request, reply) => {
    const upstream = bindUpstream(transport, settings.SESSION_COOKIE, request, reply);
    const load = once(async () => {
      const entry: CachedSession = { session: await loadSession(upstream), addOns: [] };
      cache.set(upstream.credentials, entry);
      return entry;
    });
    const session = async (): Promise<Session> => (await load()).session;
    const addOns = once(async () => {
      const entry = await load();
      entry.addOns = await loadAddOns(upstream, entry.session);
      return entry.addOns;
    });
    const cachedSession = cache.get(upstream.credentials);
    return { request, reply, settings, upstream, cachedSession, session, addOns };
  };
}
