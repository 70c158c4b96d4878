import { difference } from 'es-toolkit/array';
import { haveSameOwner, hostOfAddress } from '../domains/domain-names.ts';
import { isMailingService } from '../domains/redirectors.ts';
import { type Evidence, linksOutsideReturnedMail } from '../evidence.ts';
import type { Finding } from '../finding.ts';
import type { Reading } from '../read-message.ts';
import type { LinkTarget } from '../reading/link-targets.ts';
import { credentialLure, mailboxLure, offersHelp } from '../wording/lure-phrases.ts';
import { speaksToReader } from '../wording/passages.ts';
import { Wording } from '../wording/wording.ts';
import { isDoubtfulHost, isReputable, isSendersTracker, lureLinks } from './lure-links.ts';

// Decides which of a message's links belong to a lure, and which are only in the same message.

/** Where a lure sends its reader, and what is known of those places. */
export interface Destinations {
  /** The destinations that are not reputable. */
  links: LinkTarget[];
  doubts: Finding[];
  areSendersTrackers: boolean;
  /** Whether a real bounce could contain all of these links. */
  fitBounce: boolean;
}

export type LureKind = 'mailbox' | 'credentials' | 'notice';

/** Caches destinations, since a thousand attached messages can share thousands of links. */
const judged = new WeakMap<Reading, Map<string, Destinations>>();
const maxFooterLength = 600;
const footerRule = /^ ?(?:--|__|==)/m;
/**
 * The text before a link in a signature: a line break, a separator or a label, but no part of a
 * sentence.
 */
const signatureField = /(?:[^:：\s]\s*\n ?|[|•·] ?|\b(?:w|web|website|site|url) ?: ?)$/i;

/**
 * Whether a link could be a real bounce's link to an explanation: a visible URL, or a label about
 * help.
 */
export function explainsBounce({ host, text }: LinkTarget): boolean {
  if (isDoubtfulHost(host)) return false;
  return (
    text === null || /^https?:|^www\./i.test(text) || new Wording(text).find(offersHelp) !== null
  );
}

/** The links without the one to itself that a forwarder or a mailing list adds to each message. */
function withoutForwardersFooter(evidence: Evidence): LinkTarget[] {
  const { links, delivery, reading } = evidence;
  if (!delivery.hasIntactChain || delivery.confirmedBy !== null) return links;
  const ending = reading.body.fresh.slice(-maxFooterLength);
  const footer = new Wording(ending.slice(footerRule.exec(ending)?.index ?? ending.length));
  if (footer.findEach([mailboxLure, credentialLure]).length > 0) return links;
  const forwarder = hostOfAddress(delivery.returnPath ?? '');
  const authors = links.filter(
    ({ host, written, text }) =>
      !footer.includes(text ?? written) || !haveSameOwner(host, forwarder) || isDoubtfulHost(host),
  );
  // If the author wrote no link, a lure can only refer to the footer's.
  return authors.length > 0 ? authors : links;
}

/** The links to which the words of a passage can send their reader. */
function linksBeside(evidence: Evidence, isAboutMailbox: boolean): LinkTarget[] {
  const { links, passage, report } = evidence;
  if (passage.kind === 'letter') {
    if (!report) return withoutForwardersFooter(evidence);
    if (passage.filename === null) return linksOutsideReturnedMail(evidence);
  }
  const inPlace = links.filter(({ filename }) => filename === passage.filename);
  if (passage.kind !== 'returned') return inPlace;
  // Our own password resets bounce too, so a mailing service's links count only for a mailbox lure.
  const returned =
    passage.filename === null ? difference(inPlace, linksOutsideReturnedMail(evidence)) : inPlace;
  return isAboutMailbox ? returned : returned.filter(({ host }) => !isMailingService(host));
}

function isHomePageInSignature({ written, text, url }: LinkTarget, { reading }: Evidence): boolean {
  if (text !== null || url.pathname !== '/' || url.search !== '' || !/^www\./i.test(written))
    return false;
  const ending = reading.body.fresh.slice(-maxFooterLength);
  return signatureField.test(ending.slice(0, Math.max(0, ending.indexOf(written))));
}

/** The files whose links are references, as in a CV or a log, and invite no click. */
function filesOfReferences({ files, passages }: Evidence): Set<string | null> {
  const documents = passages.all.filter(({ kind }) => kind === 'document');
  const silent = documents.filter((passage) => !speaksToReader(passage));
  return new Set([
    ...silent.map(({ filename }) => filename),
    ...files.filter(({ kind }) => kind === 'text').map(({ name }) => name),
  ]);
}

/**
 * The links that invite a click. A notice needs one, since ordinary letters have the same wording.
 */
function linksToFollow(links: readonly LinkTarget[], evidence: Evidence): LinkTarget[] {
  const references = filesOfReferences(evidence);
  return links.filter(
    (link) =>
      link.isQrCode || !(references.has(link.filename) || isHomePageInSignature(link, evidence)),
  );
}

export function toDestinations(links: LinkTarget[], evidence: Evidence): Destinations {
  const doubts = lureLinks(links, evidence);
  return {
    links,
    doubts,
    areSendersTrackers: links.every(({ host }) => isSendersTracker(host, evidence)),
    fitBounce: doubts.every(({ code }) => code === 'linkElsewhere') && links.every(explainsBounce),
  };
}

function findDestinations(lure: LureKind, evidence: Evidence): Destinations {
  const links = linksBeside(evidence, lure === 'mailbox').filter(
    (link) => !isReputable(link, evidence),
  );
  return toDestinations(lure === 'notice' ? linksToFollow(links, evidence) : links, evidence);
}

/** The destinations of a lure in the current passage. */
export function destinationsOf(lure: LureKind, evidence: Evidence): Destinations {
  const { reading, report, passage } = evidence;
  const hasAllLinks = passage.kind === 'letter' && report === null;
  const key = JSON.stringify([lure, passage.kind, hasAllLinks || passage.filename]);
  const known = judged.get(reading) ?? new Map<string, Destinations>();
  const destinations = known.get(key) ?? findDestinations(lure, evidence);
  judged.set(reading, known.set(key, destinations));
  return destinations;
}
