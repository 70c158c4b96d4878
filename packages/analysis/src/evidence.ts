import { isPublicMailProvider, isWithin } from '@mailwarden/validation';
import { type OpenedFile, openFiles } from './attachments/open-files.ts';
import type { Delivery } from './authentication/delivery.ts';
import { tokenise } from './classifier/tokenise.ts';
import { hostOfAddress, normalHost } from './domains/domain-names.ts';
import { type Imitation, imitationFinder } from './domains/look-alike.ts';
import { findLinkTargets, type LinkTarget } from './links/link-targets.ts';
import { headerValue, type ParsedMessage } from './parsing/parsed-message.ts';
import { storableText } from './storable-text.ts';
import type { AnalysisContext, Authentication, Person } from './types.ts';
import { Wording } from './wording/wording.ts';

export interface Sender extends Person {
  /** Empty when the message gives no usable address. */
  host: string;
  /** The receiving server confirmed the domain. That says who wrote, not that they are honest. */
  isConfirmed: boolean;
  /** The address is in one of the workspace's domains, truthfully or not. */
  claimsOwnDomain: boolean;
  /** The address is at a provider where anyone can have one. */
  isPersonal: boolean;
}

/** Everything that signals may look at, worked out once. */
export interface Evidence {
  message: ParsedMessage;
  authentication: Authentication;
  sender: Sender;
  links: LinkTarget[];
  files: OpenedFile[];
  wording: Wording;
  tokens: ReadonlySet<string>;
  /** The header that marks the message as sent to a list. */
  bulkHeader: string | null;
  ownDomains: string[];
  people: readonly Person[];
  findImitation(host: string): Imitation | null;
}

const maxNameLength = 500;
const maxAddressLength = 320;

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

export function wordingOf({ subject, text }: ParsedMessage): Wording {
  return new Wording(`${subject ?? ''}\n${text}`);
}

export async function gatherEvidence(
  message: ParsedMessage,
  delivery: Delivery,
  context: AnalysisContext,
): Promise<Evidence> {
  const { name = '', address = '' } = message.from ?? {};
  const host = hostOfAddress(address);
  const ownDomains = ownDomainsOf(context, message);
  const files = await openFiles(message.attachments);
  const wording = wordingOf(message);
  return {
    message,
    authentication: delivery.authentication,
    sender: {
      name: name.slice(0, maxNameLength),
      address: storableText(address, maxAddressLength),
      host,
      isConfirmed: delivery.isSenderConfirmed,
      claimsOwnDomain: isWithin(host, ownDomains),
      isPersonal: isPublicMailProvider(host),
    },
    links: await findLinkTargets(message, files),
    files,
    wording,
    tokens: tokenise(wording),
    bulkHeader: bulkHeaderOf(message),
    ownDomains,
    people: context.people,
    findImitation: imitationFinder(ownDomains),
  };
}

export function isFromColleague({ sender }: { sender: Sender }): boolean {
  return sender.claimsOwnDomain && sender.isConfirmed;
}

/** Confirmed, and at a domain that stands for an organisation rather than for anyone at all. */
export function isFromConfirmedOrganisation({ sender }: { sender: Sender }): boolean {
  return sender.isConfirmed && !sender.isPersonal;
}

/** The receiving server looked for proof of the sender, and found neither proof nor forgery. */
export function isUnproven({ sender, authentication: { spf, dkim, dmarc } }: Evidence): boolean {
  const hasFailed = dmarc === 'fail' || spf === 'fail' || spf === 'softfail';
  const wasChecked = [spf, dkim].some((result) => result !== 'unknown' && result !== 'error');
  return !sender.isConfirmed && wasChecked && !hasFailed;
}

/** It crossed the Internet with neither a signature nor a check, as hardly any honest mail does. */
export function isUnchecked({ message: { headers }, authentication, sender }: Evidence): boolean {
  const isSigned = headerValue(headers, 'dkim-signature') !== undefined;
  const hasTravelled = headerValue(headers, 'received') !== undefined;
  return hasTravelled && !isSigned && authentication.checkedBy === null && !sender.claimsOwnDomain;
}

/** It answers an earlier message, as far as its headers say. */
export function isReply({ message: { headers } }: Evidence): boolean {
  return Boolean(headerValue(headers, 'in-reply-to') ?? headerValue(headers, 'references'));
}
