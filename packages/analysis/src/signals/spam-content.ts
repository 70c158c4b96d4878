import { baseModel } from '../classifier/base-model.ts';
import { classify, tellingTokens } from '../classifier/token-model.ts';
import { haveSameOwner, registrableDomain } from '../domains/domain-names.ts';
import { looksThrowaway } from '../domains/throwaway-hosts.ts';
import { type Evidence, isFromColleague, isReply, isUnchecked } from '../evidence.ts';
import { circumstantial, type Finding, finding, when } from '../finding.ts';
import { isNamed } from '../parsing/parsed-message.ts';
import { speaksToReader } from '../wording/passages.ts';
import { spamGoods, spamPitches } from '../wording/spam-phrases.ts';
import type { Wording } from '../wording/wording.ts';
import { spamConstruction } from './spam-construction.ts';

/** Below this share of known tokens the text is not English, and the model has no opinion. */
const minCoverage = 0.4;
/**
 * The longest text in which sales phrases count fully, since a long digest mentions every topic.
 */
const maxPitchLength = 6000;

/**
 * The base model dates from 2002 and takes today's receipts for spam. So it never convicts alone,
 * and it weighs less where there is something newer to go by.
 */
function maxModelPoints(evidence: Evidence): number {
  const { sender, links, message } = evidence;
  if (sender.isPersonal) return 95;
  const ownDomain = registrableDomain(sender.host);
  const hasOwnServer = message.headers.some(
    (header) => isNamed(header, 'received') && header.value.includes(`.${ownDomain} [`),
  );
  if (hasOwnServer) return 50;
  return links.some(({ host }) => haveSameOwner(host, sender.host)) ? 85 : 95;
}

function vocabulary(evidence: Evidence): Finding[] {
  const { tokens, wording } = evidence;
  const { leaning, coverage } = classify(baseModel, tokens);
  if (leaning <= 0 || !wording.mayBeEnglish || coverage < minCoverage) return [];
  const points = isUnchecked(evidence)
    ? Math.min(35 + leaning * 200, maxModelPoints(evidence))
    : Math.min(leaning * 50, 30);
  const spam = Math.ceil(points);
  const words = tellingTokens(baseModel, tokens).join(', ');
  return [finding('spamVocabulary', { words }, { spam })];
}

function salesTalk(evidence: Evidence, goods: readonly string[]): Finding[] {
  const { wording, sender, links } = evidence;
  const pitches = wording.findEach(spamPitches);
  if (goods.length + pitches.length === 0) return [];
  const isDigest = wording.folded.length > maxPitchLength;
  // Shops use sales phrases too, so they count fully only beside the goods that spam sells.
  const mostForPitches = isUnchecked(evidence) ? 60 : 20;
  const most = goods.length === 0 || isDigest ? mostForPitches : 120;
  const spam = Math.min(goods.length * 45 + pitches.length * 30, most);
  const hosts =
    goods.length > 0 ? [sender.host, ...links.slice(0, 20).map(({ host }) => host)] : [];
  return [
    finding('spamWording', { phrases: [...goods, ...pitches].join(', ') }, { spam }),
    ...when(hosts.find(looksThrowaway), (domain) =>
      finding('throwawayDomain', { domain }, { spam: 30 }),
    ),
    ...when(goods.length > 0 && sender.isPersonal && sender.isConfirmed, () =>
      finding('personalMailbox', { domain: sender.host }, { spam: 25 }),
    ),
  ];
}

/** The passage that mentions the most goods typical of spam. The main passage wins a tie. */
function mostCommercial({ passages }: Evidence): { wording: Wording; goods: string[] } {
  const offers = passages.all
    .filter((each) => each.kind === 'letter' || (each.kind === 'document' && speaksToReader(each)))
    .map(({ wording }) => ({ wording, goods: wording.findEach(spamGoods).slice(0, 2) }));
  return offers.reduce((most, each) => (each.goods.length > most.goods.length ? each : most));
}

/** What spam says: by rules, and by the token classifier. */
export function spamContent(evidence: Evidence): Finding[] {
  // People quote spam to one another, and spam hardly ever joins a conversation.
  const isConversation = isReply(evidence) && /^>/m.test(evidence.message.parts.plain);
  if (isFromColleague(evidence) || isConversation) return [];
  const { wording, goods } = mostCommercial(evidence);
  // Skip server reports: like spam, they have formulaic text, no signature and no sender's name.
  if (evidence.report && goods.length === 0) return [];
  const talk = salesTalk({ ...evidence, wording }, goods);
  // Honest mail may shout too, so formatting counts only with spam goods or an unchecked sender.
  const looks = goods.length > 0 || isUnchecked(evidence) ? spamConstruction(evidence) : [];
  return [...vocabulary(evidence), ...talk, ...looks].map(circumstantial);
}
