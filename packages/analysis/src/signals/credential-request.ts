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
  ultimatum,
} from '../wording/lure-phrases.ts';
import { Wording } from '../wording/wording.ts';
import { isReputable, lureLinks } from './lure-links.ts';

const signOffLength = 160;
const maxNoticeLength = 1500;

function posesAsDepartment({ sender, ownDomains }: Evidence): Finding[] {
  const name = essence(sender.name);
  const isCompany = name !== '' && ownDomains.some((own) => essence(ownerLabel(own)) === name);
  if (sender.claimsOwnDomain || !(isCompany || new Wording(sender.name).find(department)))
    return [];
  // An outsourced help desk writes from a firm whose name says so.
  const namesItsDomain = /(?:^|-)(?:it|ict|tech|hr|rh)(?:-|$)|desk|info/.test(
    ownerLabel(sender.host),
  );
  const params = { name: sender.name, address: sender.address };
  return [
    finding('posesAsDepartment', params, { phishing: isCompany || !namesItsDomain ? 40 : 30 }),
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

function doubtsAboutSender(evidence: Evidence): Finding[] {
  const { sender } = evidence;
  return strongest([
    ...posesAsDepartment(evidence),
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
  const { wording } = evidence;
  const aboutMailbox = wording.find(mailboxLure);
  const phrase = aboutMailbox ?? wording.find(credentialLure);
  if (phrase) return finding('asksCredentials', { phrase }, { phishing: aboutMailbox ? 60 : 45 });

  const isMailing = evidence.bulkHeader !== null && isFromConfirmedOrganisation(evidence);
  if (wording.folded.length > maxNoticeLength || isMailing || isReply(evidence)) return null;
  const subject = wording.find(notice.subject);
  if (!subject) return null;
  const action = wording.find(notice.action);
  const phrases = action ? `${subject}, ${action}` : subject;
  return finding('readsAsNotice', { phrases }, { phishing: action ? 40 : 30 });
}

/** A push to sign in through a link. Real services write the same, so it never convicts alone. */
export function credentialRequest(evidence: Evidence): Finding[] {
  const { wording, links, sender } = evidence;
  if (links.every((link) => isReputable(link, evidence))) return [];
  const request = lure(evidence);
  if (!request) return [];

  const isKnown = isFromConfirmedOrganisation(evidence) && brandOf(sender.host) !== undefined;
  if (isKnown || isFromColleague(evidence)) return [circumstantial(request)];
  return [
    request,
    ...when(wording.find(ultimatum), (phrase) =>
      finding('pressesForTime', { phrase }, { phishing: 18 }),
    ),
    ...doubtsAboutSender(evidence),
    ...lureLinks(evidence),
  ].map(circumstantial);
}
