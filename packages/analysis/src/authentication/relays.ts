import { BlockList, isIPv6 } from 'node:net';
import { parseIpRange } from '@mailwarden/validation';
import { normalHost } from '../domains/domain-names.ts';

/** The servers that a workspace has put in front of its mailboxes. */
export interface Relays {
  hasAddress(ip: string | null): boolean;
  /**
   * The names under which the relays report results. They never identify a hop, since a client can
   * claim any name.
   */
  serverNames: string[];
}

const none: Relays = { hasAddress: () => false, serverNames: [] };

function familyOf(ip: string): 'ipv4' | 'ipv6' {
  return isIPv6(ip) ? 'ipv6' : 'ipv4';
}

export function readRelays(entries: readonly string[]): Relays {
  if (entries.length === 0) return none;
  const addresses = new BlockList();
  const names: string[] = [];
  for (const entry of entries) {
    const range = parseIpRange(entry);
    if (range) addresses.addRange(range.first, range.last, familyOf(range.first));
    else names.push(normalHost(entry));
  }
  return {
    hasAddress: (ip) => ip !== null && addresses.check(ip, familyOf(ip)),
    serverNames: names.filter((name) => name !== ''),
  };
}
