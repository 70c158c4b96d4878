import { isWithin } from '@mailwarden/validation';
import { brandMentionedIn, essence } from '../domains/brand-names.ts';
import { brandOf } from '../domains/brands.ts';
import {
  haveSameOwner,
  isLocalAddress,
  ownerLabel,
  registrableDomain,
} from '../domains/domain-names.ts';
import { isShortener, looksLikeClickTracker } from '../domains/redirectors.ts';
import { isFreeHosting, isSiteBuilder, looksThrowaway } from '../domains/throwaway-hosts.ts';
import { type Evidence, isFromConfirmedOrganisation } from '../evidence.ts';
import { type Finding, finding, strongest, when } from '../finding.ts';
import type { LinkTarget } from '../reading/link-targets.ts';

const wayOut = /unsub|opt-?out|preferences|desinscri|desabonn/i;
/** The shortest subdomain that can be a customer's name. It excludes `www`, `app` and `mail`. */
const minCustomerLength = 5;

/** Whether the reader could trust a page there with a password. */
export function isReputable(link: LinkTarget, { ownDomains }: Evidence): boolean {
  const { host, isIpAddress, isHostClaimed } = link;
  if (isHostClaimed) return false;
  if (isIpAddress) return isLocalAddress(host);
  return isWithin(host, ownDomains) || (brandOf(host) !== undefined && !isFreeHosting(host));
}

/**
 * Whether a link contains the recipient's address, which phishing kits use to prefill their sign-in
 * page.
 */
function carriesReader({ url }: LinkTarget, { message }: Evidence): boolean {
  const reader = message.deliveredTo ?? message.to[0]?.address;
  if (!reader || wayOut.test(url.href)) return false;
  const base64 = Buffer.from(reader).toString('base64').replace(/=+$/, '');
  return [reader, encodeURIComponent(reader), base64].some((form) => url.href.includes(form));
}

/** The brand whose name a host uses as a subdomain, as in `paypal.collect.example`. */
function borrowedName(host: string): string | undefined {
  const subdomain = host.slice(0, -registrableDomain(host).length);
  return brandMentionedIn(subdomain)?.names[0] ?? brandOf(subdomain.slice(0, -1))?.names[0];
}

/**
 * Whether a host bears the confirmed sender's name, as `quill.xyz` does for a young firm called
 * Quill.
 */
function isSendersName(host: string, evidence: Evidence): boolean {
  const { sender } = evidence;
  const label = essence(ownerLabel(host));
  const isOwn = isFromConfirmedOrganisation(evidence) && haveSameOwner(host, sender.host);
  return isOwn && label !== '' && essence(sender.name).startsWith(label);
}

/** Whether anyone can quickly publish a page at this host, or hide one behind it. */
export function isDoubtfulHost(host: string): boolean {
  return isFreeHosting(host) || isShortener(host) || looksThrowaway(host);
}

/** A mailing service, or another firm's host in the sender's name: `quill.mailer.example`. */
export function isSendersTracker(host: string, evidence: Evidence): boolean {
  if (!isFromConfirmedOrganisation(evidence)) return false;
  if (looksLikeClickTracker(host)) return true;
  const customer = essence(host.slice(0, -registrableDomain(host).length));
  const isNamedForSender =
    customer.length >= minCustomerLength &&
    essence(ownerLabel(evidence.sender.host)).startsWith(customer);
  return isNamedForSender && !haveSameOwner(host, evidence.sender.host) && !isDoubtfulHost(host);
}

function judgeHost({ host: domain }: LinkTarget, evidence: Evidence): Finding[] {
  if (isFreeHosting(domain)) {
    return [
      finding('linkToFreeHosting', { domain }, { phishing: isSiteBuilder(domain) ? 20 : 70 }),
    ];
  }
  if (isShortener(domain)) return [finding('linkShortened', { domain }, { phishing: 40 })];
  const brand = borrowedName(domain);
  if (brand) return [finding('linkNotToBrand', { domain, brand }, { phishing: 55 })];
  if (looksThrowaway(domain)) {
    const phishing = isSendersName(domain, evidence) ? 25 : 60;
    return [finding('throwawayDomain', { domain }, { phishing })];
  }
  if (isSendersTracker(domain, evidence) || haveSameOwner(domain, evidence.sender.host)) return [];
  return [finding('linkElsewhere', { domain }, { phishing: 15 })];
}

/** Findings about a lure's destinations. They count only together with the lure. */
export function lureLinks(links: readonly LinkTarget[], evidence: Evidence): Finding[] {
  const { sender } = evidence;
  const doubtful = links.filter((link) => !isReputable(link, evidence));
  const foreign = doubtful.filter(({ host }) => !haveSameOwner(host, sender.host));
  // If a confirmed organisation links to its own site, treat its other links as footer and partner
  // links.
  const isFooter = isFromConfirmedOrganisation(evidence) && foreign.length < doubtful.length;
  const suspects = isFooter ? doubtful.filter((link) => !foreign.includes(link)) : doubtful;
  return [
    ...strongest(suspects.flatMap((link) => judgeHost(link, evidence))),
    ...when(
      foreign.find((link) => carriesReader(link, evidence)),
      ({ host }) => finding('linkKnowsReader', { domain: host }, { phishing: 25 }),
    ),
    ...when(
      doubtful.find(({ isQrCode }) => isQrCode),
      ({ host }) => finding('linkInQrCode', { domain: host }, { phishing: 25 }),
    ),
  ];
}
