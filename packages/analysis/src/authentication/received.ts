import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { parseDate } from '../parsing/dates.ts';

export interface Hop {
  /** The server that wrote the header. */
  by: string;
  /** The address from which it saw the connection come. */
  clientIp: string | null;
  /** The name that the client gave itself. */
  greeting: string;
}

const maxHeaderLength = 2000;

/** A client can greet with any address, so the greeting is dropped and the last one counts. */
function observedAddress(fromClause: string): string | null {
  const address = fromClause
    .replace(/\b(?:helo|ehlo)[= ][^\s)]*/g, '')
    .split(/[\s()[\]]/)
    .map((token) => token.replace(/^ipv6:/, '').split('%')[0] ?? '')
    .findLast((token) => isIP(token) !== 0 && ipaddr.isValid(token));
  return address ? ipaddr.process(address).toString() : null;
}

/** When the server took the message, in ISO 8601. */
export function timeOfReceived(value: string): string | null {
  return parseDate(value.slice(value.lastIndexOf(';') + 1));
}

export function parseReceived(value: string): Hop {
  const text = value.slice(0, maxHeaderLength).toLowerCase().replace(/\s+/g, ' ').trim();
  const greeting = /^from \S+/.exec(text)?.[0] ?? '';
  const rest = text.slice(greeting.length);
  const by = /(?:^| )by ([^\s;()]+)/.exec(rest);
  return {
    by: by?.[1] ?? '',
    greeting: greeting.slice('from '.length),
    clientIp: greeting ? observedAddress(greeting + rest.slice(0, by?.index)) : null,
  };
}
