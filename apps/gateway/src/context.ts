import {
  type AddOn,
  ApiError,
  addOnNames,
  type Session,
  toRole,
  upstreamContract,
} from '@mailwarden/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from './settings.ts';
import type { Transport } from './upstream/transport.ts';
import { bindUpstream, type Upstream } from './upstream/upstream.ts';

/** What the operations of one HTTP request share. A batch asks for the session once. */
export interface Context {
  request: FastifyRequest;
  reply: FastifyReply;
  settings: Settings;
  upstream: Upstream;
  /** Throws the 401 when there is none. */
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

async function loadSession(upstream: Upstream): Promise<Session> {
  if (!upstream.hasCredentials) throw new ApiError('UNAUTHENTICATED');
  const reply = await upstream.call(upstreamContract.session, {});
  return {
    displayName: reply.displayName,
    workspaceId: reply.workspaceID,
    domains: reply.Domains ?? [],
    preferredLanguage: reply.preferredLanguage?.slice(0, 2).toLowerCase() ?? '',
    role: toRole(reply.role),
    licenseState: reply.licenseState ?? 'active',
  };
}

async function loadAddOns(upstream: Upstream, { workspaceId }: Session): Promise<AddOn[]> {
  const listed = await upstream.call(upstreamContract.addOns, { workspaceID: workspaceId });
  return addOnNames.map((name) => ({
    name,
    subscribed: listed.some((addOn) => addOn.name === name && addOn.subscribed),
  }));
}

export function contextFactory(settings: Settings, transport: Transport): CreateContext {
  return (request, reply) => {
    const upstream = bindUpstream(transport, settings.SESSION_COOKIE, request, reply);
    const session = once(() => loadSession(upstream));
    const addOns = once(async () => loadAddOns(upstream, await session()));
    return { request, reply, settings, upstream, session, addOns };
  };
}
