import type { AddOn, Session } from '@mailwarden/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from './settings.ts';
import { createRecentStandings, loadAddOns, loadSession, type Standing } from './standing.ts';
import type { Transport } from './upstream/transport.ts';
import { bindUpstream, type Upstream } from './upstream/upstream.ts';

/** What the operations of one HTTP request share. A batch asks for the session once. */
export interface Context {
  request: FastifyRequest;
  reply: FastifyReply;
  settings: Settings;
  upstream: Upstream;
  /** What the upstream said of this caller a moment ago. */
  recalled: Standing | undefined;
  /** Always asks. Throws the 401 when there is none. */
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
  const recent = createRecentStandings();
  return (request, reply) => {
    const upstream = bindUpstream(transport, settings.SESSION_COOKIE, request, reply);
    const load = once(async () => {
      const standing: Standing = { session: await loadSession(upstream), addOns: [] };
      recent.set(upstream.credentials, standing);
      return standing;
    });
    const session = async (): Promise<Session> => (await load()).session;
    const addOns = once(async () => {
      const standing = await load();
      standing.addOns = await loadAddOns(upstream, standing.session);
      return standing.addOns;
    });
    const recalled = recent.get(upstream.credentials);
    return { request, reply, settings, upstream, recalled, session, addOns };
  };
}
