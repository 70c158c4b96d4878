import { isWithin } from '@mailwarden/validation';
import { haveSameOwner, hostOfAddress } from '../domains/domain-names.ts';
import { type Header, headerValue, isNamed } from '../parsing/parsed-message.ts';
import type { Person } from '../types.ts';
import { type MethodResult, parseArcResults } from './authentication-results.ts';
import { type Border, hopsIn, toBorder } from './border.ts';
import { isByGoogle, isGoogleKeyFor, namesGoogle } from './providers.ts';
import { believe, noResults, resultsUnder, type TrustedResults } from './trusted-results.ts';

// A Google Group, and a mailbox that forwards, send a message again in the workspace's own name.
// The checks at the top then pass for the workspace, whoever wrote it. Google's first hop, further
// down, has the checks of the author.

export interface Arrival extends TrustedResults {
  border: Border;
}

export interface Resend {
  /** The address of the group or mailbox that sent the message on. */
  via: string;
  isGroup: boolean;
  /** How the author's own message reached Google. */
  arrival: Arrival;
}

/** Gmail forwards as `ana+caf_=…@`, and a group sends as `sales+bnc…@`. */
const resendingEnvelope = /^([^+@]+)\+(caf_=|bnc)[^@]*(@.+)$/;
const groupHeader = /^list (\S+@[^\s;]+)/;
/** Groups can be members of groups. */
const maxResends = 10;

export function envelopeIn(results: readonly MethodResult[]): string | null {
  const identity = results.find(({ method }) => method === 'spf')?.identity;
  return identity?.includes('@') ? identity : null;
}

function passesFor(ownDomains: readonly string[], { results }: Arrival): boolean {
  return results.some(
    ({ result, domain }) =>
      result === 'pass' &&
      (isWithin(domain, ownDomains) || ownDomains.some((own) => isGoogleKeyFor(own, domain))),
  );
}

function resenderOf({ results }: Arrival): Omit<Resend, 'arrival'> | null {
  const [, name, kind, domain] = resendingEnvelope.exec(envelopeIn(results) ?? '') ?? [];
  return name ? { via: `${name}${domain}`, isGroup: kind === 'bnc' } : null;
}

/**
 * The workspace's group that the list headers name. The author may have forged such headers too,
 * above the group's own.
 */
function groupNamedIn(
  headers: readonly Header[],
  { results }: Arrival,
  ownDomains: readonly string[],
): Omit<Resend, 'arrival'> | null {
  const named = headers
    .filter((header) => isNamed(header, 'mailing-list'))
    .flatMap(({ value }) => groupHeader.exec(value.toLowerCase())?.[1] ?? [])
    .findLast((address) => isWithin(hostOfAddress(address), ownDomains));
  const via = named ?? (headerValue(headers, 'x-google-group-id') && envelopeIn(results));
  return via ? { via, isGroup: true } : null;
}

/**
 * The results of Google's earlier hop. A group renames the original Authentication-Results, so this
 * reads their ARC copy, which lies above the hop where the author cannot forge it.
 */
function arrivalBelow(headers: readonly Header[], { index }: Border): Arrival | null {
  for (const hop of hopsIn(headers, index + 1)) {
    if (!isByGoogle(hop)) continue;
    const sealed = headers
      .slice(index + 1, hop.index)
      .findLast((header) => isNamed(header, 'arc-authentication-results'));
    const stated = sealed ? [parseArcResults(sealed.value)] : resultsUnder(headers, hop);
    return { ...believe(stated.filter(namesGoogle)), border: toBorder(headers, hop) };
  }
  return null;
}

/** Null unless Google's own results show that one of the workspace's addresses sent the message on. */
export function findResend(
  headers: readonly Header[],
  top: Arrival,
  ownDomains: readonly string[],
): Resend | null {
  if (!isByGoogle(top.border) || !passesFor(ownDomains, top)) return null;
  const resender = resenderOf(top) ?? groupNamedIn(headers, top, ownDomains);
  if (!resender || !isWithin(hostOfAddress(resender.via), ownDomains)) return null;

  let [arrival, found] = [top, resender];
  for (let count = 0; count < maxResends; count++) {
    const below = arrivalBelow(headers, arrival.border);
    if (!below) break;
    const earlier = passesFor(ownDomains, below) ? resenderOf(below) : null;
    if (!earlier) return { ...found, arrival: below };
    // The group that the author wrote to is the one that may have put its own address in From.
    [arrival, found] = [below, earlier.isGroup || !found.isGroup ? earlier : found];
  }
  return { ...found, arrival: { ...noResults, border: arrival.border } };
}

/**
 * A group writes `'Ana' via Sales <sales@…>` for an author whose domain forbids others to send in
 * its name. The author may have added such headers too, so the address must fit Google's checks.
 */
export function authorBehind(
  { via, arrival: { results } }: Resend,
  from: Person | null,
  headers: readonly Header[],
): Person | null {
  if (from?.address !== via) return from;
  const stated = ['x-original-from', 'x-original-sender'].flatMap((name) =>
    headers
      .filter((header) => isNamed(header, name))
      .flatMap(
        ({ value }) =>
          value
            .toLowerCase()
            .match(/[^\s<>"]+@[^\s<>"]+/g)
            ?.at(-1) ?? [],
      )
      .reverse(),
  );
  const checked = results.find(({ method }) => method === 'dmarc')?.domain;
  const address =
    stated.find((each) => !checked || haveSameOwner(hostOfAddress(each), checked)) ??
    envelopeIn(results);
  const name = /^'?(.*?)'? via .*$/.exec(from.name)?.[1] ?? from.name;
  return address ? { name, address } : from;
}
