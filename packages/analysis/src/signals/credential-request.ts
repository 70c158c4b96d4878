import { difference } from 'es-toolkit/array';
import { brandMentionedIn, brandNamed, essence } from '../domains/brand-names.ts';
import { belongsTo, brandOf } from '../domains/brands.ts';
import { ownerLabel } from '../domains/domain-names.ts';
import { isMailingService, looksLikeClickTracker } from '../domains/redirectors.ts';
import {
  type Evidence,
  isFromColleague,
  isFromConfirmedOrganisation,
  isReply,
  linksOutsideReturnedMail,
} from '../evidence.ts';
import { circumstantial, type Finding, finding, strongest, when } from '../finding.ts';
import type { LinkTarget } from '../reading/link-targets.ts';
import {
  credentialLure,
  department,
  mailboxLure,
  notice,
  outsourcedDepartment,
  readersOwnAccount,
  ultimatum,
} from '../wording/lure-phrases.ts';
import { Wording } from '../wording/wording.ts';
import { isReputable, lureLinks } from './lure-links.ts';

const signOffLength = 160;
const maxNoticeLength = 1500;

function posesAsDepartment(
  { sender, ownDomains }: Evidence,
  usesMailingService: boolean,
): Finding[] {
  const name = essence(sender.name);
  const isCompany = name !== '' && ownDomains.some((own) => essence(ownerLabel(own)) === name);
  if (sender.claimsOwnDomain || !(isCompany || new Wording(sender.name).find(department)))
    return [];
  // An outsourced help desk writes from a firm whose name says so.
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

/** The brand heads or signs the message, which neither comes from it nor leads only to it. */
function borrowsBrand({ sender, message, wording }: Evidence): Finding[] {
  // A name that is nothing but the brand has been weighed already.
  if (brandNamed(sender.name)) return [];
  const signOff = /(?:©|copyright|\(c\)).{0,40}/.exec(wording.folded.slice(-signOffLength))?.[0];
  const brand = brandMentionedIn(
    `${sender.name} ${message.subject ?? ''} ${signOff ?? ''}`.slice(0, 1000),
  );
  if (!brand || (belongsTo(sender.host, brand) && !sender.isPersonal)) return [];
  const params = { brand: brand.names[0], address: sender.address };
  return [finding('borrowsBrand', params, { phishing: 30 })];
}

function doubtsAboutSender(evidence: Evidence, links: readonly LinkTarget[]): Finding[] {
  const { sender } = evidence;
  const usesMailingService =
    isFromConfirmedOrganisation(evidence) && links.every(({ host }) => looksLikeClickTracker(host));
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

function lure(evidence: Evidence): Finding | null {
  const { wording, passage } = evidence;
  const aboutMailbox = wording.find(mailboxLure);
  const phrase = aboutMailbox ?? wording.find(credentialLure);
  if (phrase) return finding('asksCredentials', { phrase }, { phishing: aboutMailbox ? 60 : 45 });

  if (passage.kind !== 'letter') return null;
  const isMailing = evidence.bulkHeader !== null && isFromConfirmedOrganisation(evidence);
  if (wording.folded.length > maxNoticeLength || isMailing || isReply(evidence)) return null;
  const subject = wording.find(notice.subject);
  if (!subject) return null;
  const action = wording.find(notice.action);
  const phrases = action ? `${subject}, ${action}` : subject;
  return finding('readsAsNotice', { phrases }, { phishing: action ? 40 : 30 });
}

/** The links to which the words of a passage can send their reader. */
function linksBeside(evidence: Evidence): LinkTarget[] {
  const { links, passage, report } = evidence;
  if (passage.kind === 'letter') return report ? linksOutsideReturnedMail(evidence) : links;
  const inPlace = links.filter(({ filename }) => filename === passage.filename);
  if (passage.kind !== 'returned') return inPlace;
  // Our own password resets come back too, with the links of the service that sent them.
  const returned = difference(inPlace, linksOutsideReturnedMail(evidence));
  return returned.filter(({ host }) => !isMailingService(host));
}

/** A real bounce also speaks of full mailboxes and undelivered mail, and points to a page of help. */
function goesBeyondBounce(links: readonly LinkTarget[], evidence: Evidence): boolean {
  return (
    evidence.wording.find(readersOwnAccount) !== null ||
    links.some(({ text }) => text !== null && !/^https?:|^www\./i.test(text)) ||
    lureLinks(links, evidence).some(({ code }) => code !== 'linkElsewhere')
  );
}

/** A push to sign in through a link. Real services write the same, so it never convicts alone. */
export function credentialRequest(evidence: Evidence): Finding[] {
  const { wording, sender, passage, report } = evidence;
  const links = linksBeside(evidence).filter((link) => !isReputable(link, evidence));
  const request = links.length > 0 && lure(evidence);
  if (!request || (report && !goesBeyondBounce(links, evidence))) return [];
  const deadline = wording.find(ultimatum);
  if (passage.kind === 'page' && !deadline) return [];

  const isKnown = isFromConfirmedOrganisation(evidence) && brandOf(sender.host) !== undefined;
  if (isKnown || isFromColleague(evidence)) return [circumstantial(request)];
  return [
    request,
    ...when(deadline, (phrase) => finding('pressesForTime', { phrase }, { phishing: 18 })),
    ...doubtsAboutSender(evidence, links),
    ...lureLinks(links, evidence),
  ].map(circumstantial);
}
