import { brandOf } from '../domains/brands.ts';
import { haveSameOwner, isLocalAddress, isWithin } from '../domains/domain-names.ts';
import { isShortener, looksLikeClickTracker } from '../domains/redirectors.ts';
import { isFreeHosting, looksThrowaway } from '../domains/throwaway-hosts.ts';
import { type Evidence, isFromConfirmedOrganisation } from '../evidence.ts';
import { type Finding, finding, strongest, when } from '../finding.ts';
import type { LinkTarget } from '../links/link-targets.ts';

const wayOut = /unsub|opt-?out|preferences|desinscri|desabonn/i;
const maxLinks = 200;

/** Whether the reader could trust a page there with a password. */
export function isReputable({ host, isIpAddress }: LinkTarget, { ownDomains }: Evidence): boolean {
  if (isIpAddress) return isLocalAddress(host);
  return isWithin(host, ownDomains) || (brandOf(host) !== undefined && !isFreeHosting(host));
}

/** A phishing kit fills in its victim's address, to look like the real sign-in page. */
function carriesReader({ url }: LinkTarget, { message }: Evidence): boolean {
  const reader = message.deliveredTo ?? message.to[0]?.address;
  if (!reader || wayOut.test(url.href)) return false;
  const base64 = Buffer.from(reader).toString('base64').replace(/=+$/, '');
  return [reader, encodeURIComponent(reader), base64].some((form) => url.href.includes(form));
}

function judgeHost(link: LinkTarget, evidence: Evidence): Finding[] {
  const domain = link.host;
  const isSenders = haveSameOwner(domain, evidence.sender.host);
  const isTracked = isFromConfirmedOrganisation(evidence) && looksLikeClickTracker(domain);
  if (isFreeHosting(domain)) return [finding('linkToFreeHosting', { domain }, { phishing: 45 })];
  if (isShortener(domain)) return [finding('linkShortened', { domain }, { phishing: 35 })];
  if (looksThrowaway(domain)) return [finding('throwawayDomain', { domain }, { phishing: 40 })];
  if (isSenders || isTracked) return [];
  return [finding('linkElsewhere', { domain }, { phishing: 15 })];
}

/** What is doubtful about where a lure leads. None of it means anything without the lure. */
export function lureLinks(evidence: Evidence): Finding[] {
  const { links, sender } = evidence;
  const doubtful = links.slice(0, maxLinks).filter((link) => !isReputable(link, evidence));
  const foreign = doubtful.filter(({ host }) => !haveSameOwner(host, sender.host));
  // Beside links to the sender's own site, the others are its footer and its partners.
  const isFooter = isFromConfirmedOrganisation(evidence) && foreign.length < doubtful.length;
  const suspects = isFooter ? doubtful.filter((link) => !foreign.includes(link)) : doubtful;
  return [
    ...strongest(suspects.flatMap((link) => judgeHost(link, evidence))),
    ...when(
      foreign.find((link) => carriesReader(link, evidence)),
      ({ host }) => finding('linkKnowsReader', { domain: host }, { phishing: 25 }),
    ),
    ...when(
      doubtful.find(({ place }) => place === 'qrCode'),
      ({ host }) => finding('linkInQrCode', { domain: host }, { phishing: 25 }),
    ),
  ];
}
