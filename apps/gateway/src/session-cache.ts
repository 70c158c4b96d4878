import type { AddOn, Session } from '@mailwarden/contracts';
import { LRUCache } from 'lru-cache';

/** A caller's session and add-ons, as the upstream last reported them. */
export interface CachedSession {
  session: Session;
  /** Empty until an operation that needs an add-on has loaded them. */
  addOns: AddOn[];
}

/** Keyed by the caller's cookie and bearer token. */
export type SessionCache = LRUCache<string, CachedSession>;

/** One second saves a busy caller nearly every session lookup, and is too short for a person to notice. */
export function createSessionCache(): SessionCache {
  return new LRUCache({ max: 5000, ttl: 1000 });
}
