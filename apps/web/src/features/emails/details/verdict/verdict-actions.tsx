import type { EmailDetails } from '@mailwarden/contracts';
import type { ReactElement } from 'react';

/** What an analyst can say about the verdict: correct it, or mark what the message carries. */
export function VerdictActions(_props: { email: EmailDetails }): ReactElement | null {
  return null;
}
