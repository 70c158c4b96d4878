import type { SenderCheckNotice } from '@mailwarden/contracts';
import { isWithin, parseIpRange, parseTrustedRelay } from '@mailwarden/validation';
import { maxBy, uniqBy } from 'es-toolkit/array';
import { getDomain } from 'tldts';
import type { SenderCheck } from './sender-check-store.ts';

export const sampleSize = 50;
const leastForNotice = 5;
/** Any sender can forge the name, so a few messages, or one sender's, must never get it offered. */
const leastForOffer = { messages: 20, share: 0.9, senderDomains: 5 };

/** An IP address among the trusted relays would mean something else: a server to look behind. */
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

/** Null while most of the mail has believed results, or will have now that their server is listed. */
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
