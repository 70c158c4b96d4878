import type { SenderCheckNotice } from '@mailwarden/contracts';
import { isWithin, parseIpRange, parseTrustedRelay } from '@mailwarden/validation';
import { maxBy, uniqBy } from 'es-toolkit/array';
import { getDomain } from 'tldts';
import type { SenderCheck } from './sender-check-store.ts';

export const sampleSize = 50;
const leastForNotice = 5;
/**
 * Any sender can forge the server's name, so it is never offered as a trusted relay on the strength
 * of a few messages, or of one sender's.
 */
const leastForOffer = { messages: 20, share: 0.9, senderDomains: 5 };

/** An IP address among the trusted relays has another meaning: a hop to skip in `Received`. */
function canBeListed(server: string): boolean {
  return !parseIpRange(server) && typeof parseTrustedRelay(server) !== 'string';
}

function withCommonestName(checks: readonly SenderCheck[]): SenderCheck[] {
  const named = checks.filter(({ unverifiedServer }) => unverifiedServer !== null);
  const groups = named.map(({ unverifiedServer: server }) =>
    named.filter(({ unverifiedServer }) => unverifiedServer === server),
  );
  return maxBy(groups, ({ length }) => length) ?? [];
}

function offerOf(named: readonly SenderCheck[], total: number): SenderCheckNotice['offer'] {
  const server = named[0]?.unverifiedServer;
  const isEstablished =
    named.length >= Math.max(leastForOffer.messages, total * leastForOffer.share) &&
    uniqBy(named, ({ senderDomain }) => getDomain(senderDomain)).length >=
      leastForOffer.senderDomains;
  return server && isEstablished && canBeListed(server) ? { server, messages: named.length } : null;
}

/**
 * Null while most mail has trusted authentication results, or names a server that is now trusted.
 */
export function toSenderCheckNotice(
  checks: readonly SenderCheck[],
  trustedRelays: readonly string[],
): SenderCheckNotice | null {
  const unchecked = checks.filter(
    ({ isBelieved, unverifiedServer }) =>
      !isBelieved && !isWithin(unverifiedServer ?? '', trustedRelays),
  );
  const messages = unchecked.length;
  if (messages < leastForNotice || messages <= checks.length / 2) return null;

  const named = withCommonestName(unchecked);
  const problem = named.length > messages / 2 ? 'unverifiedResults' : 'noResults';
  return { problem, messages, offer: offerOf(named, messages) };
}
