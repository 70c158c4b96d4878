import { brandOf } from '../domains/brands.ts';
import {
  type Evidence,
  isFromColleague,
  isFromConfirmedOrganisation,
  isReply,
} from '../evidence.ts';
import { circumstantial, decisive, type Finding, finding, strongest, when } from '../finding.ts';
import { speaksToReader } from '../wording/passages.ts';
import { type Scheme, schemes } from '../wording/scam-phrases.ts';

/**
 * The longest text that counts as a whole scam. In a digest or an article, the three steps occur by
 * chance.
 */
const maxLetterLength = 7000;

function judge({ code, hook, stake, demand }: Scheme, evidence: Evidence): Finding[] {
  const { wording, passage, links } = evidence;
  const promise = wording.find(hook);
  if (!promise || (passage.kind === 'page' && !speaksToReader(passage))) return [];
  const [detail, ...more] = wording.findEach([demand, stake]);
  if (!detail) return [];
  const isWhole = more.length > 0 && wording.folded.length <= maxLetterLength;
  // A call-back scam, or a scam outside a letter, needs all three steps: any receipt has a product
  // and a price.
  if (!isWhole && (code === 'callBackInvoice' || passage.kind !== 'letter')) return [];
  const hasOwnSite = code === 'callBackInvoice' && links.some(({ host }) => !brandOf(host));
  return [finding(code, { promise, detail }, { scam: isWhole && !hasOwnSite ? decisive : 70 })];
}

/**
 * Flags a known scam script. With only two of its three steps, a verdict needs a doubtful sender
 * too.
 */
export function scamScheme(evidence: Evidence): Finding[] {
  const { bulkHeader, sender, passage } = evidence;
  // Colleagues pass such letters round as warnings, and the news reports on them.
  const isPublisher = isFromConfirmedOrganisation(evidence) && (bulkHeader ?? brandOf(sender.host));
  if (isFromColleague(evidence) || isPublisher || passage.kind === 'returned') return [];

  const found = strongest(schemes.flatMap((scheme) => judge(scheme, evidence)));
  const isAnonymous = found.length > 0 && sender.isPersonal && !isReply(evidence);
  const doubt = when(isAnonymous, () =>
    finding('personalMailbox', { domain: sender.host }, { scam: 30 }),
  );
  return [...found, ...doubt].map(circumstantial);
}
