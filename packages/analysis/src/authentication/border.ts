import { isLocalAddress } from '../domains/domain-names.ts';
import { type Header, isNamed } from '../parsing/parsed-message.ts';
import { isByGoogle, isWithinMicrosoft } from './providers.ts';
import { type Hop, parseReceived, timeOfReceived } from './received.ts';
import type { Relays } from './relays.ts';

// Each server adds its headers on top. The border is the Received header with which the
// receiving side took the message from outside: what lies below it, the sender may have forged.

export interface PlacedHop extends Hop {
  /** The hop's index among the headers. */
  index: number;
}

export interface Border extends PlacedHop {
  /** False for mail that never left the organisation, or began at one of its relays. */
  isFromOutside: boolean;
  receivedAt: string | null;
}

/** How the receiving side took a message in. */
export interface Route {
  border: Border;
  /** The hops that the receiving side wrote, from the top. */
  hops: PlacedHop[];
  /** A listed relay took the message from outside, and passed it on. */
  isBehindRelay: boolean;
}

function hasPublicClient(hop: Hop): boolean {
  if (isByGoogle(hop)) return true;
  return hop.clientIp !== null && !isLocalAddress(hop.clientIp) && !isWithinMicrosoft(hop);
}

/** The hops from the header at `start` downwards. */
export function* hopsIn(headers: readonly Header[], start = 0): Generator<PlacedHop> {
  for (const [index, header] of headers.entries()) {
    if (index >= start && isNamed(header, 'received')) {
      yield { ...parseReceived(header.value), index };
    }
  }
}

export function toBorder(headers: readonly Header[], hop: PlacedHop, isFromOutside = true): Border {
  return { ...hop, isFromOutside, receivedAt: timeOfReceived(headers[hop.index]?.value ?? '') };
}

/** Null for a message without any Received header. */
export function findRoute(headers: readonly Header[], relays: Relays): Route | null {
  const hops: PlacedHop[] = [];
  for (const hop of hopsIn(headers)) {
    if (hasPublicClient(hop) && !relays.hasAddress(hop.clientIp)) {
      const isBehindRelay = hops.some(hasPublicClient);
      return { border: toBorder(headers, hop), hops: [...hops, hop], isBehindRelay };
    }
    hops.push(hop);
  }
  // Mail that began at a trusted relay has no hop from outside, so the relay is its client.
  const first = hops.find(hasPublicClient) ?? hops.at(-1);
  return first ? { border: toBorder(headers, first, false), hops, isBehindRelay: false } : null;
}
