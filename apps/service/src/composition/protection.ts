import type { Route } from '../platform/http/route.ts';
import type { Parts } from './parts.ts';

/** The lists, policies and settings that decide what is done with a message. */
export function composeProtection(_parts: Parts): Route[] {
  return [];
}
