import { isWithin } from '@mailwarden/validation';
import { haveSameOwner } from '../domains/domain-names.ts';
import { type Header, isNamed } from '../parsing/parsed-message.ts';
import { type MethodResult, type ResultsHeader, resultsIn } from './authentication-results.ts';
import type { PlacedHop, Route } from './border.ts';
import { isByGoogle, isByMicrosoft, namesGoogle, namesMicrosoft } from './providers.ts';
import type { Hop } from './received.ts';
import type { Relays } from './relays.ts';

/** The results that count, and the server that they are from. */
export interface TrustedResults {
  results: MethodResult[];
  checkedBy: string | null;
  /** The name on results that may be the border's own, but that the sender could have written. */
  unverifiedServer: string | null;
}

export const noResults: TrustedResults = { results: [], checkedBy: null, unverifiedServer: null };

/** Trusts all results from the topmost server, which may write one header for each method. */
export function believe(stated: readonly ResultsHeader[], hop?: Hop): TrustedResults {
  const [topmost] = stated;
  if (!topmost) return noResults;
  const own = stated.filter(({ serverId }) => serverId === topmost.serverId);
  const checkedBy = topmost.serverId ?? (hop?.by || null);
  return { results: own.flatMap(({ results }) => results), checkedBy, unverifiedServer: null };
}

/** Google and some filters write their results just under their own Received header. */
export function resultsUnder(headers: readonly Header[], { index }: PlacedHop): ResultsHeader[] {
  const below = headers.slice(index + 1);
  const nextHop = below.findIndex((header) => isNamed(header, 'received'));
  return resultsIn(nextHop === -1 ? below : below.slice(0, nextHop)).slice(0, 1);
}

function namesServerOf(hop: Hop, stated: ResultsHeader): boolean {
  if (isByGoogle(hop)) return namesGoogle(stated);
  if (isByMicrosoft(hop) && namesMicrosoft(stated)) return true;
  return haveSameOwner(stated.serverId ?? '', hop.by);
}

/**
 * Keeps only DKIM passes. Behind a relay, the other checks were made against the relay's address.
 */
function validSignatures(stated: readonly ResultsHeader[], hop: Hop | undefined): TrustedResults {
  const believed = believe(stated, hop);
  const results = believed.results.filter(
    ({ method, result }) => method === 'dkim' && result === 'pass',
  );
  return results.length > 0 ? { ...believed, results } : noResults;
}

/** No sender forges a failure of their own mail, so those count whoever wrote them. */
function failuresOnly({ serverId, results }: ResultsHeader): TrustedResults {
  const hasFailed = results.some(({ method, result }) => method === 'dmarc' && result === 'fail');
  // A passing ARC chain is kept, because it can only soften the failure that it comes with.
  const counts = ({ method, result }: MethodResult): boolean =>
    result === 'fail' || result === 'softfail' || method === 'arc';
  return {
    results: hasFailed ? results.filter(counts) : [],
    checkedBy: null,
    unverifiedServer: serverId,
  };
}

export function findTrustedResults(
  headers: readonly Header[],
  { border, hops, isBehindRelay }: Route,
  { serverNames }: Relays,
): TrustedResults {
  const isListed = ({ serverId }: ResultsHeader): boolean =>
    !isByGoogle(border) && isWithin(serverId ?? '', serverNames);
  const isBorders = (stated: ResultsHeader): boolean =>
    namesServerOf(border, stated) || isListed(stated);

  const above = resultsIn(headers.slice(0, border.index));
  const isChoosy = isByGoogle(border) || isBehindRelay || serverNames.length > 0;
  const chosen = isChoosy ? above.filter(isBorders) : above;
  if (chosen.length > 0) return believe(chosen, border);

  // Google always writes its results under its Received header. Another server may write none
  // there, and leave one that the sender forged.
  const [under] = resultsUnder(headers, border).filter(isBorders);
  if (under && (isByGoogle(border) || isListed(under))) return believe([under], border);

  const doubted = under ? failuresOnly(under) : noResults;
  const signed = isBehindRelay ? validSignatures(above, hops[0]) : noResults;
  return {
    ...doubted,
    checkedBy: signed.checkedBy,
    results: [...doubted.results, ...signed.results],
  };
}
