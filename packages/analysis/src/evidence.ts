import { isIP } from 'node:net';
import type { Delivery } from './authentication/delivery.ts';
import { hostOfAddress, isWithin, normalHost } from './domains/domain-names.ts';
import { type Imitation, imitationFinder } from './domains/look-alike.ts';
import { isPublicMailProvider } from './domains/mail-providers.ts';
import { parseWebUrl } from './parsing/links.ts';
import { headerValue, type ParsedMessage } from './parsing/parsed-message.ts';
import type { AnalysisContext, Authentication, Person } from './types.ts';
import { Wording } from './wording/wording.ts';

interface Sender extends Person {
  /** Empty when the message gives no usable address. */
  host: string;
  /** The receiving server confirmed the domain. That says who wrote, not that they are honest. */
  isConfirmed: boolean;
  /** The address is in one of the workspace's domains, truthfully or not. */
  claimsOwnDomain: boolean;
}

export interface LinkTarget {
  url: URL;
  host: string;
  isIpAddress: boolean;
  text: string | null;
}

/** Everything that signals may look at, worked out once. */
export interface Evidence {
  message: ParsedMessage;
  authentication: Authentication;
  sender: Sender;
  links: LinkTarget[];
  wording: Wording;
  /** The header that marks the message as sent to a list. */
  bulkHeader: string | null;
  ownDomains: string[];
  people: readonly Person[];
  findImitation(host: string): Imitation | null;
}

const maxNameLength = 500;

/** A workspace that names no domain is taken to own the one that the message was delivered to. */
function ownDomainsOf(context: AnalysisContext, message: ParsedMessage): string[] {
  const stated = context.domains.map(normalHost);
  const domains = stated.length > 0 ? stated : [hostOfAddress(message.deliveredTo ?? '')];
  return domains.filter((domain) => domain !== '' && !isPublicMailProvider(domain));
}

function bulkHeaderOf({ headers }: ParsedMessage): string | null {
  if (headerValue(headers, 'list-unsubscribe')) return 'List-Unsubscribe';
  if (headerValue(headers, 'list-id')) return 'List-Id';
  // Out-of-office replies and bounces also call themselves bulk, only to prevent loops.
  const isReply = /^auto-replied/i.test(headerValue(headers, 'auto-submitted') ?? '');
  const isBulk = /^(?:bulk|list)\b/i.test(headerValue(headers, 'precedence') ?? '');
  return isBulk && !isReply ? 'Precedence' : null;
}

function targetsOf({ links }: ParsedMessage): LinkTarget[] {
  return links.flatMap((link) => {
    const url = parseWebUrl(link.url);
    if (!url) return [];
    const host = url.hostname.replace(/^\[|[\].]$/g, '');
    return [{ url, host, isIpAddress: isIP(host) !== 0, text: link.text }];
  });
}

export function gatherEvidence(
  message: ParsedMessage,
  delivery: Delivery,
  context: AnalysisContext,
): Evidence {
  const { name = '', address = '' } = message.from ?? {};
  const host = hostOfAddress(address);
  const ownDomains = ownDomainsOf(context, message);
  return {
    message,
    authentication: delivery.authentication,
    sender: {
      name: name.slice(0, maxNameLength),
      address,
      host,
      isConfirmed: delivery.isSenderConfirmed,
      claimsOwnDomain: isWithin(host, ownDomains),
    },
    links: targetsOf(message),
    wording: new Wording(`${message.subject ?? ''}\n${message.text}`),
    bulkHeader: bulkHeaderOf(message),
    ownDomains,
    people: context.people,
    findImitation: imitationFinder(ownDomains),
  };
}

export function isFromColleague({ sender }: Evidence): boolean {
  return sender.claimsOwnDomain && sender.isConfirmed;
}

/** Confirmed, and at a domain that stands for an organisation rather than for anyone at all. */
export function isFromConfirmedOrganisation({ sender }: Evidence): boolean {
  return sender.isConfirmed && !isPublicMailProvider(sender.host);
}
