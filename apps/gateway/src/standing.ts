import {
  type AddOn,
  ApiError,
  addOnNames,
  type Session,
  toRole,
  upstreamContract,
} from '@mailwarden/contracts';
import { LRUCache } from 'lru-cache';
import type { Upstream } from './upstream/upstream.ts';

/** What the upstream says of a caller. Its add-ons are empty until they have been asked for. */
export interface Standing {
  session: Session;
  addOns: AddOn[];
}

/** By the caller's cookie and token. */
export type RecentStandings = LRUCache<string, Standing>;

/** Long enough to spare a busy caller nearly every look-up, and too short for a person to notice. */
export function createRecentStandings(): RecentStandings {
  return new LRUCache({ max: 5000, ttl: 1000 });
}

export async function loadSession(upstream: Upstream): Promise<Session> {
  if (!upstream.credentials) throw new ApiError('UNAUTHENTICATED');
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

export async function loadAddOns(upstream: Upstream, { workspaceId }: Session): Promise<AddOn[]> {
  const listed = await upstream.call(upstreamContract.addOns, { workspaceID: workspaceId });
  return addOnNames.map((name) => ({
    name,
    subscribed: listed.some((addOn) => addOn.name === name && addOn.subscribed),
  }));
}
