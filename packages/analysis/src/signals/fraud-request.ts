import type { FraudType } from '@mailwarden/validation';
import type { Evidence } from '../evidence.ts';
import { circumstantial, type Finding, finding } from '../finding.ts';
import { fraudRequests, secrecy } from '../wording/fraud-phrases.ts';
import { advanceFee } from '../wording/lure-phrases.ts';

const reasonCodes = {
  banking: 'asksBankChange',
  ceo: 'asksTransfer',
  giftCard: 'asksGiftCards',
  lawyer: 'invokesLawyer',
  payroll: 'asksPayrollChange',
  tax: 'asksTaxDocuments',
  initialContact: 'asksAvailability',
} as const satisfies Record<FraudType, string>;

/** What the message asks for. Honest people ask the same, so it takes a false sender to convict. */
export function fraudRequest({ wording }: Evidence): Finding[] {
  // Lawyers and transfers also fill advance-fee letters, which aim at nobody in particular.
  if (wording.find(advanceFee.windfall) && wording.find(advanceFee.fortune)) return [];

  for (const [fraudType, pattern] of fraudRequests) {
    const phrase = wording.find(pattern);
    if (!phrase) continue;
    const request = finding(reasonCodes[fraudType], { phrase }, { spearPhishing: 50 });
    const excuse = wording.find(secrecy);
    const pressure = excuse
      ? [finding('asksSecrecy', { phrase: excuse }, { spearPhishing: 15 })]
      : [];
    return [{ ...request, fraudType }, ...pressure].map(circumstantial);
  }
  return [];
}
