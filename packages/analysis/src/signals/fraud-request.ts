import { type FraudType, isPublicMailProvider } from '@mailwarden/validation';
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

/** A request is a short letter. In a long one, the same words meet by chance. */
const maxLetterLength = 4000;
const signatureLength = 100;

function points(spearPhishing: number): { spearPhishing: number } {
  return { spearPhishing };
}

/** An outsider who claims to be a colleague or a chief, or to act for one. */
function borrowedAuthority(evidence: Evidence): Finding[] {
  const { sender, people, message, wording, passage } = evidence;
  const { address } = sender;
  const isKnown = people.some((person) => person.address === address);
  // A colleague's name as the sender's has been weighed already, and a reply quotes signatures.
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
    // An invoice or a contract names the colleague whom it is for.
    ...when(passage.filename === null && personNamedIn(wording.folded, others), ({ name }) =>
      finding('namesColleague', { name }, points(isAnonymous ? 20 : 15)),
    ),
  ]);
}

/** How a demand for money or data is made to stick. */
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

/** No list of phrases keeps up with fraudsters, but they cannot avoid their subject. */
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

/** Contracts speak of transfers, lawyers and secrecy. Deep in a text it takes a false sender too. */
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

/** A colleague's mail that a forwarder altered. A forger would not get the answer to it. */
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
  // Friends also ask, in haste and in confidence, whether one is free.
  return isAnsweredToColleague(evidence) ? [] : claims;
}

/** What the message asks for. Honest people ask the same, so it takes a doubtful sender too. */
export function fraudRequest(evidence: Evidence): Finding[] {
  const { wording, bulkHeader, passage } = evidence;
  if (!canHoldRequest(evidence)) return [];
  const isMailing = bulkHeader !== null && wording.folded.length > maxLetterLength;
  // Lawyers and transfers also fill advance-fee letters, which aim at nobody in particular.
  if (isMailing || (wording.find(advanceFee.hook) && wording.find(advanceFee.stake))) return [];

  for (const [fraudType, pattern] of fraudRequests) {
    const phrase = wording.find(pattern);
    if (phrase) return weighRequest(evidence, fraudType, phrase).map(circumstantial);
  }
  // A colleague's private address sends documents on any topic, and quotes any conversation.
  return passage === evidence.passages.main ? topicOfImpostor(evidence).map(circumstantial) : [];
}
