import type { FraudType } from '@mailwarden/domain';

export const fraudTypes = {
  banking: 'Banking fraud',
  ceo: 'CEO fraud',
  giftCard: 'Gift card fraud',
  lawyer: 'Lawyer fraud',
  payroll: 'Payroll fraud',
  tax: 'Tax or W-2 fraud',
  initialContact: 'Initial contact',
} satisfies Record<FraudType, string>;
