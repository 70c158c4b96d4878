import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { parseDate } from '../parsing/dates.ts';
import { storableText } from '../storable-text.ts';

/** One Received header. Every string is in lower case, and empty when the server did not say. */
export interface Hop {
  /** The server that wrote the header. */
  by: string;
  /** The address from which it saw the connection come. */
  clientIp: string | null;
  /** The name that the client gave itself. */
  greeting: string;
  /** The name that the server found for that address, or else the greeting. */
  hostname: string;
  /** The first word after `with`, such as `esmtpsa` or `mapi`. */
  protocol: string;
  /** The account that the client signed in to. */
  login: string;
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

/**
 * Turns each comment into as many spaces. A comment can repeat what the client chose, such as the
 * name in its certificate, which must not be read as the server's `by` or `with`.
 */
function blankComments(text: string): string {
  const blanked = text.replace(/\([^()]*\)/g, (comment) => ' '.repeat(comment.length));
  return blanked === text || !blanked.includes('(') ? blanked : blankComments(blanked);
}

/** When the server took the message, in ISO 8601. */
export function timeOfReceived(value: string): string | null {
  return parseDate(value.slice(value.lastIndexOf(';') + 1));
}

export function parseReceived(value: string): Hop {
  const text = storableText(value, maxHeaderLength).toLowerCase().replace(/\s+/g, ' ').trim();
  const greeting = /^from \S+/.exec(text)?.[0] ?? '';
  const rest = text.slice(greeting.length);
  const by = /(?:^| )by +([^\s;()]+)(?: +(?:via +\S+ +)?with +([\w-]+))?/.exec(blankComments(rest));
  return {
    by: by?.[1] ?? '',
    greeting: greeting.slice('from '.length),
    hostname: /^ \((?:\S+@)?([\w.-]+?)\.? \[/.exec(rest)?.[1] ?? greeting.slice('from '.length),
    clientIp: greeting ? observedAddress(greeting + rest.slice(0, by?.index)) : null,
    protocol: by?.[2] ?? '',
    login: /\(authenticated sender: ([^\s)]+)\)/.exec(rest)?.[1] ?? '',
  };
}
