import { type Indicator, type Reason, verdicts } from '@mailwarden/validation';
import { resemblance, type Sketch } from './classifier/sketch.ts';
import { knownIndicator } from './conclude.ts';
import { decisive, type Finding, finding } from './finding.ts';
import type { Analysis, Classification } from './types.ts';
import { distinct, reachVerdict } from './verdict.ts';

export type Judgement = Omit<Analysis, 'message'>;

/** A message that an analyst has confirmed to be a threat. */
export interface ConfirmedThreat extends Classification {
  senderAddress: string;
}

/** Leaves room for each recipient's name and link, and for little else. */
const copyResemblance = 0.7;

export function isCopy(a: Sketch, b: Sketch): boolean {
  return resemblance(a, b) >= copyResemblance;
}

function toFinding({ verdict, senderAddress: address, fraudType }: ConfirmedThreat): Finding {
  const found = finding('resemblesThreat', { address }, { [verdict]: decisive });
  return { ...found, fraudType: fraudType ?? undefined };
}

function withoutComfort(reasons: Reason[]): Reason[] {
  return reasons
    .filter(({ code }) => code !== 'nothingSuspicious')
    .map((reason) => (reason.tone === 'reassuring' ? { ...reason, tone: 'neutral' } : reason));
}

/** What has become known since a message was judged can only make its verdict worse. */
export function rejudge(
  earlier: Judgement,
  indicators: readonly Indicator[],
  original: ConfirmedThreat | null,
): Judgement {
  const findings = [...indicators.map(knownIndicator), ...(original ? [toFinding(original)] : [])];
  if (findings.length === 0) return earlier;
  const later = reachVerdict(findings);
  const isWorse = verdicts.indexOf(later.verdict) > verdicts.indexOf(earlier.verdict);
  const spamLevel = later.spamLevel && (original?.spamLevel ?? later.spamLevel);
  const told = withoutComfort(earlier.reasons);
  const news = later.reasons.filter(({ code }) => !told.some((reason) => reason.code === code));
  return {
    ...(isWorse ? { ...later, spamLevel } : earlier),
    reasons: distinct([...news, ...told]),
  };
}
