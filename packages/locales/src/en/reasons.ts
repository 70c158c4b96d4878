import type { ReasonCode } from '@mailwarden/validation';

export const reasons: Record<ReasonCode, string> = {
  nothingSuspicious: 'Nothing suspicious was found in the sender, the links or the attachments.',
  authenticated: 'The receiving server confirmed that the message comes from {{domain}}.',
  linkTextMismatch: 'A link reads as {{shown}} but leads to {{actual}}.',
};
