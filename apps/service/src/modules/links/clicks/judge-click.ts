import type { LinkFacts } from '@mailwarden/analysis';
import type { ClickPage, LinkReason, UrlSettings } from '@mailwarden/contracts';
import { isThreat, type LinkVerdict, type Verdict } from '@mailwarden/domain';
import type { LinkKnowledge } from './store.ts';

export interface LinkJudgement {
  verdict: LinkVerdict;
  reason: LinkReason | null;
}

const attacks: Verdict[] = ['phishing', 'spearPhishing', 'malware'];

/** Only a person's decision blocks a link. What the analysis suspects gets a warning page. */
export function judgeLink(
  link: LinkFacts,
  { isIndicator, isMarkedSafe, email, domains }: LinkKnowledge,
): LinkJudgement {
  if (isIndicator) return { verdict: 'malicious', reason: 'indicator' };
  if (isMarkedSafe) return { verdict: 'clean', reason: null };
  if (email?.confirmedBy.length && attacks.includes(email.verdict))
    return { verdict: 'malicious', reason: 'confirmedThreat' };
  // An allowed threat is spam from a friend, or a simulation, which a warning would give away.
  if (email?.isAllowed && isThreat(email.verdict)) return { verdict: 'clean', reason: null };
  const reason = link.findFlaw(domains) ?? (email && isThreat(email.verdict) ? 'threatMail' : null);
  return { verdict: reason ? 'doubtful' : 'clean', reason };
}

/** The page to show before the link is opened, or null for none. */
export function choosePage(
  verdict: LinkVerdict,
  { isolationScope, isolationTemplate }: UrlSettings,
  hasIsolation: boolean,
): Pick<ClickPage, 'kind' | 'offers'> | null {
  if (verdict === 'malicious') return { kind: 'blocked', offers: [] };
  const isHandedOff = hasIsolation && (isolationScope === 'all' || isolationScope === verdict);
  if (isHandedOff && isolationTemplate) return { kind: 'handOff', offers: ['isolate', 'report'] };
  if (verdict === 'clean' && !isHandedOff) return null;
  return { kind: 'warning', offers: hasIsolation ? ['report', 'continue'] : ['continue'] };
}
