import type { Entry } from '@mailwarden/domain';
import ipaddr from 'ipaddr.js';
import { parseIpRange } from '../../ip-range.ts';
import type { FormProblem } from './terms.ts';

const everything = new Set(['0.0.0.0-255.255.255.255', `::-${'ffff:'.repeat(7)}ffff`]);
const leadingZero = /(^|[:-])0\d+\.|\.0\d|\/0\d/;

/** `::ffff:192.0.2.1` is the IPv4 address, as a server that listens on both families writes it. */
function unmapped(address: string): string {
  return address.startsWith('::ffff:') ? ipaddr.process(address).toString() : address;
}

function parseBlock(text: string, first: string, last: string): Entry | FormProblem {
  const [address = '', prefix] = text.split('/');
  // 192.0.2.7/24 may mean the host or its network, and the second guess would widen it.
  if (parseIpRange(address)?.first !== first) return 'HOST_BITS';
  const isMapped = unmapped(first) !== first;
  if (isMapped) return parseIp(`${unmapped(first)}-${unmapped(last)}`);
  return { kind: 'ipRange', value: `${first}/${prefix}` };
}

/** Reads one address, a CIDR block or `first-last`. */
export function parseIp(text: string): Entry | FormProblem {
  const range = leadingZero.test(text) ? null : parseIpRange(text);
  if (!range) return 'INVALID_IP';
  const [first, last] = [unmapped(range.first), unmapped(range.last)];
  if (first.includes(':') !== last.includes(':')) return 'INVALID_IP';
  if (everything.has(`${first}-${last}`)) return 'WHOLE_INTERNET';
  if (first === last) return { kind: 'ip', value: first };
  if (text.includes('/')) return parseBlock(text, range.first, range.last);
  return { kind: 'ipRange', value: `${first}-${last}` };
}
