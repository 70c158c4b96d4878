import { haveSameOwner, isLocalAddress, isWithin } from '../domains/domain-names.ts';
import { type Header, isNamed } from '../parsing/parsed-message.ts';
import { parseAuthenticationResults, type ResultsHeader } from './authentication-results.ts';
import { type Hop, parseReceived } from './received.ts';

// Each server adds its headers on top. The border is the Received header with which the
// receiving side took the message from outside: what lies below it, the sender may have forged.

export interface TrustedHeaders {
  border: Hop | null;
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

export function findTrustedHeaders(headers: readonly Header[]): TrustedHeaders {
  const hops = headers.flatMap((header, index) =>
    isNamed(header, 'received') ? [{ ...parseReceived(header.value), index }] : [],
  );
  const border = hops.find(isFromOutside) ?? hops.at(-1);
  if (!border) return { border: null, results: resultsIn(headers).slice(0, 1) };

  const above = resultsIn(headers.slice(0, border.index)).filter(
    (results) => border.by !== google || isWrittenBy(results, border),
  );
  if (above.length > 0) return { border, results: ofTopmostServer(above) };

  // Google and some filters write their results just under their own Received header.
  const nextHop = hops.find(({ index }) => index > border.index);
  const beside = resultsIn(headers.slice(border.index, nextHop?.index)).slice(0, 1);
  return { border, results: beside.filter((results) => isWrittenBy(results, border)) };
}
