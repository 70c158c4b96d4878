/** Why a message got its verdict: each code, with the names of the evidence that it carries. */
export const reasonParameters = {
  nothingSuspicious: [],
  authenticated: ['domain'],
  linkTextMismatch: ['shown', 'actual'],
} as const satisfies Record<string, readonly string[]>;

export type ReasonCode = keyof typeof reasonParameters;

/** Whether a reason speaks against the message, only describes it, or speaks for it. */
export const reasonTones = ['threat', 'caution', 'neutral', 'reassuring'] as const;
export type ReasonTone = (typeof reasonTones)[number];

export interface Reason {
  code: ReasonCode;
  tone: ReasonTone;
  /** Evidence taken from the message. It is hostile text. */
  params: Record<string, string>;
}
