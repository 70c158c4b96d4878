import ipaddr from 'ipaddr.js';
import type { Entry } from './entry.ts';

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

/** `ipaddr.parse` tries one family after the other, and a failed try costs an exception. */
function bytesOf(address: string): number[] {
  return (address.includes(':') ? ipaddr.IPv6 : ipaddr.IPv4).parse(address).toByteArray();
}

function keyOfBytes(bytes: number[]): string {
  return `${bytes.length}:${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function ipKey(address: string): string {
  return keyOfBytes(bytesOf(address));
}

/** The first and the last address of an IP entry. */
export function boundsOf(value: string): [first: string, last: string] {
  const [first = '', last = first] = value.split('-');
  const [network = '', prefix] = value.split('/');
  if (prefix === undefined) return [first, last];
  const hostBits = (byte: number): number =>
    0xff >> Math.min(Math.max(Number(prefix) - 8 * byte, 0), 8);
  const highest = bytesOf(network).map((byte, place) => byte | hostBits(place));
  return [network, ipaddr.fromByteArray(highest).toString()];
}

export function spanOfKey(key: string): KeySpan {
  return { first: key, last: key };
}

export function spanOf({ kind, value }: Entry): KeySpan {
  if (kind === 'email') return spanOfKey(addressKey(value));
  if (kind === 'domain') return { first: domainKey(value), last: `${domainKey(value)}~` };
  const [first, last] = boundsOf(value);
  return { first: ipKey(first), last: ipKey(last) };
}
