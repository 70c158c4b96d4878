import type { FraudType } from '@mailwarden/domain';
import { isPublicMailProvider } from '@mailwarden/validation';
import { hostOfAddress } from '../domains/domain-names.ts';
import {
  type Evidence,
  isFromColleague,
  isFromConfirmedOrganisation,
  isReply,
} from '../evidence.ts';
import { circumstantial, type Finding, finding, strongest, when } from '../finding.ts';
import type { Person } from '../types.ts';
import {
  accountExcuse,
  executiveTitle,
  fraudRequests,
  secrecy,
  urgency,
} from '../wording/fraud-phrases.ts';
import { fraudTopics } from '../wording/fraud-topics.ts';
import { speaksToReader } from '../wording/passages.ts';
import { advanceFee } from '../wording/scam-phrases.ts';
import { Wording } from '../wording/wording.ts';
import { impersonation } from './impersonation.ts';
import { personNamedIn } from './people-names.ts';

const reasonCodes = {
  banking: 'asksBankChange',
  ceo: 'asksTransfer',
  giftCard: 'asksGiftCards',
  lawyer: 'invokesLawyer',
  payroll: 'asksPayrollChange',
  tax: 'asksTaxDocuments',
  initialContact: 'asksAvailability',
} as const satisfies Record<FraudType, string>;

/**
 * The longest text that can be a fraudulent request. In a longer one, the same words occur by
 * chance.
 */
const maxLetterLength = 4000;
const signatureLength = 100;

function points(spearPhishing: number): { spearPhishing: number } {
  return { spearPhishing };
}

/** Flags an outsider who claims to be a colleague or an executive, or to act for one. */
function borrowedAuthority(evidence: Evidence): Finding[] {
  const { sender, people, message, wording, passage } = evidence;
  const { address } = sender;
  const isKnown = people.some((person) => person.address === address);
  // Skip a sender named as a colleague, which is already scored, and replies, which quote
  // signatures.
  if (sender.claimsOwnDomain || isKnown || isReply(evidence)) return [];
  if (personNamedIn(sender.name, people)) return [];

  const readers = new Set([message.deliveredTo, ...message.to.map((to) => to.address)]);
  const others = people.filter((person) => !readers.has(person.address));
  const lastWords = wording.folded
    .slice(-signatureLength)
    .split(/[.?!。]/)
    .at(-1);
  const signature = `${address.split('@')[0]} ${lastWords}`;
  const isAnonymous = !isFromConfirmedOrganisation(evidence);
  return strongest([
    ...when(sender.isPersonal && personNamedIn(signature, others), ({ name }) =>
      finding('signsAsColleague', { name, address }, points(50)),
    ),
    ...when(sender.isPersonal && new Wording(sender.name).find(executiveTitle), () =>
      finding('claimsRank', { name: sender.name, address }, points(50)),
    ),
    // Ignore colleagues' names in files: an invoice or a contract names the person it is for.
    ...when(passage.filename === null && personNamedIn(wording.folded, others), ({ name }) =>
      finding('namesColleague', { name }, points(isAnonymous ? 20 : 15)),
    ),
  ]);
}

/** Flags the pressure tactics that accompany a demand for money or data. */
function pressure(evidence: Evidence, fraudType: FraudType): Finding[] {
  const { wording, sender, message } = evidence;
  const isFakeReply = /^re ?:/i.test(message.subject ?? '') && !isReply(evidence);
  return [
    ...when(wording.find(secrecy), (phrase) => finding('asksSecrecy', { phrase }, points(30))),
    ...when(wording.find(urgency), (phrase) => finding('pressesForTime', { phrase }, points(10))),
    ...when(fraudType === 'banking' && wording.find(accountExcuse), (phrase) =>
      finding('excusesAccount', { phrase }, points(35)),
    ),
    ...when(fraudType === 'banking' && evidence.authentication.dmarc === 'fail', () =>
      finding('dmarcFailed', { domain: sender.host }, points(10)),
    ),
    ...when(isFakeReply, () => finding('fakeReply', {}, points(15))),
    ...when(sender.isPersonal && !isReply(evidence), () =>
      finding('personalMailbox', { domain: sender.host }, points(15)),
    ),
  ];
}

/**
 * Flags an impostor who writes about a fraud's topic. This catches requests that no listed phrase
 * matches.
 */
function topicOfImpostor(evidence: Evidence): Finding[] {
  const { wording, sender } = evidence;
  if (wording.folded.length > maxLetterLength || isReply(evidence)) return [];
  const claims = sender.isPersonal ? borrowedAuthority(evidence) : [];
  const bearsName = impersonation(evidence).length > 0;
  if (!bearsName && !claims.some(({ code }) => code !== 'namesColleague')) return [];

  for (const [fraudType, pattern] of fraudTopics) {
    const phrase = wording.find(pattern);
    if (!phrase) continue;
    const topic = { ...finding('fraudTopic', { phrase }, points(40)), fraudType };
    return [topic, ...claims, ...pressure(evidence, fraudType)];
  }
  return [];
}

/**
 * Whether a passage can hold a fraudulent request. Contracts also mention transfers, lawyers and
 * secrecy, so deep in a long text the sender must be false too.
 */
function canHoldRequest(evidence: Evidence): boolean {
  const { sender, findImitation, wording, passage } = evidence;
  if (!speaksToReader(passage)) return false;
  if (passage.kind !== 'page') return passage.kind !== 'returned';
  const isFalse =
    (sender.claimsOwnDomain && !sender.isConfirmed) ||
    findImitation(sender.host) !== null ||
    impersonation(evidence).length > 0;
  return isFalse && wording.find(secrecy) !== null;
}

/**
 * Whether this is a colleague's mail that a forwarder altered, with replies going where no forger
 * gets them.
 */
function isAnsweredToColleague(evidence: Evidence): boolean {
  const { sender, delivery, message, isFromDiscussionList } = evidence;
  const list = isFromDiscussionList ? hostOfAddress(message.returnPath ?? '') : '';
  const staysHome = ({ address }: Person): boolean =>
    [sender.host, list].includes(hostOfAddress(address)) &&
    !isPublicMailProvider(hostOfAddress(address));
  return sender.claimsOwnDomain && delivery.hasIntactChain && message.replyTo.every(staysHome);
}

function weighRequest(evidence: Evidence, fraudType: FraudType, phrase: string): Finding[] {
  const { sender, bulkHeader } = evidence;
  const request = { ...finding(reasonCodes[fraudType], { phrase }, points(50)), fraudType };
  if (isFromColleague(evidence) || (bulkHeader !== null && sender.isConfirmed)) return [request];
  const claims = [request, ...borrowedAuthority(evidence)];
  if (fraudType !== 'initialContact') return [...claims, ...pressure(evidence, fraudType)];
  // Urgency and secrecy do not count for a first contact: friends ask "are you free?" in the same
  // way.
  return isAnsweredToColleague(evidence) ? [] : claims;
}

/**
 * Flags what the message asks for. Honest people ask the same, so a verdict needs a doubtful sender
 * too.
 */
export function fraudRequest(evidence: Evidence): Finding[] {
  const { wording, bulkHeader, passage } = evidence;
  if (!canHoldRequest(evidence)) return [];
  const isMailing = bulkHeader !== null && wording.folded.length > maxLetterLength;
  // Skip long mailings, and advance-fee scams, which also mention lawyers and transfers but are not
  // targeted.
  if (isMailing || (wording.find(advanceFee.hook) && wording.find(advanceFee.stake))) return [];

  for (const [fraudType, pattern] of fraudRequests) {
    const phrase = wording.find(pattern);
    if (phrase) return weighRequest(evidence, fraudType, phrase).map(circumstantial);
  }
  // Match topics only in the main passage: a colleague's private address may attach or quote any
  // topic.
  return passage === evidence.passages.main ? topicOfImpostor(evidence).map(circumstantial) : [];
}
