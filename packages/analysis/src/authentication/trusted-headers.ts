import { isWithin } from '@mailwarden/validation';
import { haveSameOwner, isLocalAddress } from '../domains/domain-names.ts';
import { type Header, isNamed } from '../parsing/parsed-message.ts';
import { parseAuthenticationResults, type ResultsHeader } from './authentication-results.ts';
import { type Hop, parseReceived, timeOfReceived } from './received.ts';
import type { Relays } from './relays.ts';

// Each server adds its headers on top. The border is the Received header with which the
// receiving side took the message from outside: what lies below it, the sender may have forged.

export interface Border extends Hop {
  /** False for mail that never left the organisation, or began at one of its relays. */
  isFromOutside: boolean;
  receivedAt: string | null;
}

export interface TrustedHeaders {
  border: Border | null;
  results: ResultsHeader[];
}

const google = 'mx.google.com';
const microsoftDomains = ['outlook.com', 'office365.com'];
/** Exchange Online relays between its own servers on public addresses. */
const microsoftBackbone = /^2603:10[0-9a-f]{2}:/;

function isFromOutside({ by, clientIp }: Hop): boolean {
  if (by === google) return true;
  if (clientIp === null || isLocalAddress(clientIp)) return false;
  return !(isWithin(by, microsoftDomains) && microsoftBackbone.test(clientIp));
}

function isWrittenBy({ serverId }: ResultsHeader, { by }: Hop): boolean {
  if (by === google) return serverId === google;
  return serverId === null ? isWithin(by, microsoftDomains) : haveSameOwner(serverId, by);
}

function resultsIn(headers: readonly Header[]): ResultsHeader[] {
  return headers
    .filter((header) => isNamed(header, 'authentication-results'))
    .map(({ value }) => parseAuthenticationResults(value));
}

/** One server may state each method in a header of its own. */
function ofTopmostServer(results: readonly ResultsHeader[]): ResultsHeader[] {
  return results.filter(({ serverId }) => serverId === results[0]?.serverId);
}

type PlacedHop = Hop & { index: number };

function isListed({ serverId }: ResultsHeader, { serverNames }: Relays): boolean {
  return isWithin(serverId ?? '', serverNames);
}

/** Google and some filters write their results just under their own Received header. */
function resultsBeside(headers: readonly Header[], border: PlacedHop): ResultsHeader[] {
  const below = headers.slice(border.index + 1);
  const nextHop = below.findIndex((header) => isNamed(header, 'received'));
  return resultsIn(nextHop === -1 ? below : below.slice(0, nextHop)).slice(0, 1);
}

/** A server behind a relay checks the relay's address. Only a valid signature still means much. */
function validSignatures(results: readonly ResultsHeader[]): ResultsHeader[] {
  return ofTopmostServer(results)
    .map((header) => ({
      ...header,
      results: header.results.filter(
        ({ method, result }) => method === 'dkim' && result === 'pass',
      ),
    }))
    .filter((header) => header.results.length > 0);
}

function resultsAt(
  headers: readonly Header[],
  border: PlacedHop,
  relays: Relays,
  isBehindRelay: boolean,
): ResultsHeader[] {
  const isBorders = (results: ResultsHeader): boolean =>
    isWrittenBy(results, border) || (border.by !== google && isListed(results, relays));
  const above = resultsIn(headers.slice(0, border.index));
  const isChoosy = border.by === google || isBehindRelay || relays.serverNames.length > 0;
  const chosen = isChoosy ? above.filter(isBorders) : above;
  if (chosen.length > 0) return ofTopmostServer(chosen);

  const beside = resultsBeside(headers, border).filter(isBorders);
  return beside.length === 0 && isBehindRelay ? validSignatures(above) : beside;
}

/** The hops from the top, down to the first that took the message from a stranger. */
function readHops(
  headers: readonly Header[],
  relays: Relays,
): { hops: PlacedHop[]; fromStranger?: PlacedHop } {
  const hops: PlacedHop[] = [];
  for (const [index, header] of headers.entries()) {
    if (!isNamed(header, 'received')) continue;
    const hop = { ...parseReceived(header.value), index };
    if (isFromOutside(hop) && !relays.hasAddress(hop.clientIp)) return { hops, fromStranger: hop };
    hops.push(hop);
  }
  return { hops };
}

export function findTrustedHeaders(headers: readonly Header[], relays: Relays): TrustedHeaders {
  const { hops, fromStranger } = readHops(headers, relays);
  const fromRelay = hops.find(isFromOutside);
  // Mail that began at a relay has no hop from a stranger: the relay is its client.
  const border = fromStranger ?? fromRelay ?? hops.at(-1);
  if (!border) return { border: null, results: resultsIn(headers).slice(0, 1) };
  const receivedAt = timeOfReceived(headers[border.index]?.value ?? '');
  return {
    border: { ...border, receivedAt, isFromOutside: fromStranger !== undefined },
    results: resultsAt(headers, border, relays, Boolean(fromStranger && fromRelay)),
  };
}
