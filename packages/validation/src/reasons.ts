/** Why a message got its verdict: each code, with the names of the evidence that it carries. */
export const reasonParameters = {
  nothingSuspicious: [],
  authenticated: ['domain'],
  dmarcFailed: ['domain'],
  spfFailed: ['domain'],
  ownDomainSpoofed: ['domain'],
  brandSpoofed: ['domain', 'brand'],
  lookAlikeSender: ['domain', 'imitated'],
  displayNameAddress: ['shown', 'address'],
  displayNameBrand: ['brand', 'address'],
  impersonation: ['name', 'address'],
  replyToDiverted: ['replyTo', 'address'],
  asksAvailability: ['phrase'],
  asksBankChange: ['phrase'],
  asksGiftCards: ['phrase'],
  asksPayrollChange: ['phrase'],
  asksTaxDocuments: ['phrase'],
  asksTransfer: ['phrase'],
  invokesLawyer: ['phrase'],
  asksSecrecy: ['phrase'],
  asksCredentials: ['phrase'],
  linkTextMismatch: ['shown', 'actual'],
  linkHidesHost: ['shown', 'actual'],
  linkToIpAddress: ['ip'],
  lookAlikeLink: ['domain', 'imitated'],
  executableAttachment: ['filename'],
  disguisedAttachment: ['filename', 'extension'],
  programAsDocument: ['filename'],
  advanceFeeOffer: ['promise', 'detail'],
  spamWording: ['phrases'],
  unconfirmedBulk: [],
  bulkMail: ['header'],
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
