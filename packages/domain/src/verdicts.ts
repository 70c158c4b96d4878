/** From harmless to most harmful. */
export const verdicts = [
  'legit',
  'lowPriority',
  'spam',
  'scam',
  'phishing',
  'spearPhishing',
  'malware',
] as const;
export type Verdict = (typeof verdicts)[number];

export const fraudTypes = [
  'banking',
  'ceo',
  'giftCard',
  'lawyer',
  'payroll',
  'tax',
  'initialContact',
] as const;
export type FraudType = (typeof fraudTypes)[number];

export const spamLevels = ['low', 'medium', 'high'] as const;
export type SpamLevel = (typeof spamLevels)[number];

/** `newsletter` covers marketing too. */
export const lowPriorityClasses = ['newsletter', 'social', 'travel'] as const;
export type LowPriorityClass = (typeof lowPriorityClasses)[number];

/** `unknown` means that no trusted server stated a result. It is never a failure. */
export const authenticationResults = [
  'pass',
  'fail',
  'softfail',
  'neutral',
  'none',
  'error',
  'unknown',
] as const;
export type AuthenticationResult = (typeof authenticationResults)[number];

export function isThreat(verdict: Verdict): boolean {
  return verdict !== 'legit' && verdict !== 'lowPriority';
}

export const threatVerdicts: readonly Verdict[] = verdicts.filter(isThreat);

/** What the help desk may put back in an inbox. Legit mail only where the provider took it for spam. */
export const restorableVerdicts: readonly Verdict[] = ['legit', 'lowPriority', 'spam'];
