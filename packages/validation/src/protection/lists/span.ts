import ipaddr from 'ipaddr.js';
import { parseIpRange } from '../../ip-range.ts';
import type { Entry } from './terms.ts';

/**
 * Every address, domain and IP address has a key, and every entry covers one run of keys, both
 * ends included. So two entries conflict when their spans overlap, and an entry matches a sender
 * when its span holds the sender's key: one sorted index answers both, for every kind.
 */
export interface KeySpan {
  first: string;
  last: string;
}

export function addressKey(address: string): string {
  return `a:${address}`;
}

/** `com.example.`, with which the key of every subdomain begins, and that of no other domain. */
export function domainKey(domain: string): string {
  const labels = domain.replace(/[^a-z\d.-]/g, '_').split('.');
  return `d:${labels.reverse().join('.')}.`;
}

function keyOfBytes(bytes: number[]): string {
  return `${bytes.length}:${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function ipKey(address: string): string {
  return keyOfBytes(ipaddr.process(address).toByteArray());
}

export function spanOfKey(key: string): KeySpan {
  return { first: key, last: key };
}

export function spanOf({ kind, value }: Entry): KeySpan {
  if (kind === 'email') return spanOfKey(addressKey(value));
  if (kind === 'ip') return spanOfKey(ipKey(value));
  if (kind === 'domain') return { first: domainKey(value), last: `${domainKey(value)}~` };
  const range = parseIpRange(value);
  if (!range) throw new RangeError(`${value} is no IP range`);
  return { first: ipKey(range.first), last: ipKey(range.last) };
}
