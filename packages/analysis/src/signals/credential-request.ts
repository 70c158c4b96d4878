import { brandMentionedIn, brandNamed, essence } from '../domains/brand-names.ts';
import { belongsTo, brandOf } from '../domains/brands.ts';
import { ownerLabel } from '../domains/domain-names.ts';
import {
  type Evidence,
  isFromColleague,
  isFromConfirmedOrganisation,
  isReply,
} from '../evidence.ts';
import { circumstantial, type Finding, finding, strongest, when } from '../finding.ts';
import {
  credentialLure,
  department,
  mailboxLure,
  notice,
  outsourcedDepartment,
  readersOwnAccount,
  ultimatum,
} from '../wording/lure-phrases.ts';
import { speaksToReader } from '../wording/passages.ts';
import { Wording } from '../wording/wording.ts';
import {
  type Destinations,
  destinationsOf,
  type LureKind,
  toDestinations,
} from './links-beside.ts';

const signOffLength = 160;
const maxNoticeLength = 1500;
/**
 * The greatest distance, in characters, from a lure to its link and its deadline in a long text.
 */
const reachOfLure = 400;

function posesAsDepartment(
  { sender, ownDomains }: Evidence,
  usesMailingService: boolean,
): Finding[] {
  const name = essence(sender.name);
  const isCompany = name !== '' && ownDomains.some((own) => essence(ownerLabel(own)) === name);
  if (sender.claimsOwnDomain || !(isCompany || new Wording(sender.name).find(department)))
    return [];
  // An outsourced help desk usually has a domain that names its trade.
  const namesItsDomain = /(?:^|-)(?:it|ict|tech|hr|rh)(?:-|$)|desk|info/.test(
    ownerLabel(sender.host),
  );
  const isSupplier =
    usesMailingService && new Wording(sender.name).find(outsourcedDepartment) !== null;
  const phishing = isCompany || !(namesItsDomain || isSupplier) ? 40 : 30;
  return [
    finding('posesAsDepartment', { name: sender.name, address: sender.address }, { phishing }),
  ];
}

/**
 * Flags a brand in the sender's name, subject or sign-off, when the message neither comes from the
 * brand nor links only to it.
 */
function borrowsBrand({ sender, message, wording }: Evidence): Finding[] {
  // A sender's name that is only the brand is already scored by the display-name signal.
  if (brandNamed(sender.name)) return [];
  const signOff = /(?:©|copyright|\(c\)).{0,40}/.exec(wording.folded.slice(-signOffLength))?.[0];
  const brand = brandMentionedIn(
    `${sender.name} ${message.subject ?? ''} ${signOff ?? ''}`.slice(0, 1000),
  );
  if (!brand || (belongsTo(sender.host, brand) && !sender.isPersonal)) return [];
  const params = { brand: brand.names[0], address: sender.address };
  return [finding('borrowsBrand', params, { phishing: 30 })];
}

function doubtsAboutSender(evidence: Evidence, usesMailingService: boolean): Finding[] {
  const { sender } = evidence;
  return strongest([
    ...posesAsDepartment(evidence, usesMailingService),
    ...borrowsBrand(evidence),
    ...when(sender.name !== '' && essence(sender.name) === '', () =>
      finding('namelessService', { name: sender.name }, { phishing: sender.isPersonal ? 45 : 15 }),
    ),
    ...when(sender.isPersonal, () =>
      finding('personalMailbox', { domain: sender.host }, { phishing: 15 }),
    ),
  ]);
}

/** What a passage asks of its reader. */
interface Lure {
  kind: LureKind;
  request: Finding;
  /** The text that belongs to the lure: in a long text, only the words nearby. */
  context: Wording;
}

function outrightLure({ wording, passage }: Evidence): Lure | null {
  const aboutMailbox = wording.find(mailboxLure);
  const phrase = aboutMailbox ?? wording.find(credentialLure);
  if (!phrase) return null;
  const context = passage.kind === 'page' ? wording.around(phrase, reachOfLure) : wording;
  if (!aboutMailbox && !speaksToReader({ kind: passage.kind, wording: context })) return null;
  const request = finding('asksCredentials', { phrase }, { phishing: aboutMailbox ? 60 : 45 });
  return { kind: aboutMailbox ? 'mailbox' : 'credentials', request, context };
}

/**
 * Whether the passage is a short letter. A preview line, a quote or a plain-text stub is short even
 * in a long message, so the main passage's length counts too.
 */
function isShortLetter({ passage, passages, wording }: Evidence): boolean {
  const whole = passage.filename === null ? passages.main.wording : wording;
  const length = Math.max(wording.folded.length, whole.folded.length);
  return passage.kind === 'letter' && length <= maxNoticeLength;
}

function noticeLure(evidence: Evidence): Lure | null {
  const { wording } = evidence;
  const isMailing = evidence.bulkHeader !== null && isFromConfirmedOrganisation(evidence);
  if (!isShortLetter(evidence) || isMailing || isReply(evidence)) return null;
  const subject = wording.find(notice.subject);
  if (!subject) return null;
  const action = wording.find(notice.action);
  const phrases = action ? `${subject}, ${action}` : subject;
  const request = finding('readsAsNotice', { phrases }, { phishing: action ? 40 : 30 });
  return { kind: 'notice', request, context: wording };
}

/**
 * The lure's destinations. In a long text, only the links near the lure count. Null when there are
 * none.
 */
function leadsTo({ kind, context }: Lure, evidence: Evidence): Destinations | null {
  const all = destinationsOf(kind, evidence);
  if (all.links.length === 0) return null;
  if (evidence.passage.kind !== 'page') return all;
  const hasDeadline = context.find(ultimatum) !== null;
  // In a file, require a deadline: a manual also explains how to sign in and gives the link.
  if (evidence.passage.filename !== null && !hasDeadline) return null;
  const near = all.links.filter(({ text, written }) => context.includes(text ?? written));
  if (near.length > 0) return toDestinations(near, evidence);
  // A document's text does not show where its buttons are, so with a deadline all its links count.
  return hasDeadline ? all : null;
}

/**
 * Flags a request to sign in through a link. Real services send the same, so it is never decisive
 * alone.
 */
export function credentialRequest(evidence: Evidence): Finding[] {
  const { wording, sender, passage, report } = evidence;
  const lure = evidence.links.length > 0 && (outrightLure(evidence) ?? noticeLure(evidence));
  const destinations = lure && leadsTo(lure, evidence);
  if (!lure || !destinations) return [];
  // A real bounce also speaks of full mailboxes and undelivered mail, and points to a page of help.
  if (report && destinations.fitBounce && !wording.find(readersOwnAccount)) return [];

  const isKnown = isFromConfirmedOrganisation(evidence) && brandOf(sender.host) !== undefined;
  if (isKnown || isFromColleague(evidence)) return [circumstantial(lure.request)];
  // Do not doubt the sender for returned mail, which may be our own invoice or invitation bounced
  // by a server. A lure about a mailbox is the exception, since we send none.
  const mayBeOurs = passage.kind === 'returned' && lure.kind !== 'mailbox';
  return [
    lure.request,
    ...when(lure.context.find(ultimatum), (phrase) =>
      finding('pressesForTime', { phrase }, { phishing: 18 }),
    ),
    ...(mayBeOurs ? [] : doubtsAboutSender(evidence, destinations.areSendersTrackers)),
    ...destinations.doubts,
  ].map(circumstantial);
}
