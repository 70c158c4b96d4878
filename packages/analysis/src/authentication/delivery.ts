import type { AuthenticationResult } from '@mailwarden/validation';
import { haveSameOwner, hostOfAddress } from '../domains/domain-names.ts';
import type { ParsedMessage } from '../parsing/parsed-message.ts';
import type { AnalysisContext, Authentication } from '../types.ts';
import { type MethodResult, parseAuthenticationResults } from './authentication-results.ts';
import { readRelays } from './relays.ts';
import { type Border, findTrustedHeaders } from './trusted-headers.ts';

/** What the receiving side recorded about how the message arrived. */
export interface Delivery {
  border: Border | null;
  clientIp: string | null;
  authentication: Authentication;
  /** Whether a check passed for the domain that the reader sees, and not merely for some domain. */
  isSenderConfirmed: boolean;
}

function outcome(results: readonly MethodResult[], method: string): AuthenticationResult {
  const stated = results.filter((entry) => entry.method === method).map(({ result }) => result);
  // A message can carry several signatures, and a valid one is not undone by a broken one.
  if (method === 'dkim' && stated.includes('pass')) return 'pass';
  return stated[0] ?? 'unknown';
}

function confirms({ method, result, domain }: MethodResult, senderHost: string): boolean {
  if (result !== 'pass') return false;
  return haveSameOwner(senderHost, method === 'dmarc' && domain === '' ? senderHost : domain);
}

export function readDelivery(
  { headers, from }: ParsedMessage,
  {
    trustedRelays = [],
    verifiedResults,
  }: Pick<AnalysisContext, 'trustedRelays' | 'verifiedResults'> = {},
): Delivery {
  const trusted = findTrustedHeaders(headers, readRelays(trustedRelays));
  const stated = verifiedResults ? [parseAuthenticationResults(verifiedResults)] : trusted.results;
  const results = stated.flatMap((header) => header.results);
  const [topmost] = stated;
  const senderHost = hostOfAddress(from?.address ?? '');
  const dmarc = outcome(results, 'dmarc');
  return {
    border: trusted.border,
    clientIp: trusted.border?.clientIp ?? null,
    authentication: {
      spf: outcome(results, 'spf'),
      dkim: outcome(results, 'dkim'),
      dmarc,
      checkedBy: topmost ? (topmost.serverId ?? (trusted.border?.by || null)) : null,
    },
    isSenderConfirmed: dmarc !== 'fail' && results.some((entry) => confirms(entry, senderHost)),
  };
}
