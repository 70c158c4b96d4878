import type { fraudTypes as english } from '../en/fraud-types.ts';
import type { Translation } from '../translation.ts';

export const fraudTypes: Translation<typeof english> = {
  banking: 'Fraude bancaire',
  ceo: 'Fraude au président',
  giftCard: 'Fraude aux cartes cadeaux',
  lawyer: 'Fraude au faux avocat',
  payroll: 'Fraude à la paie',
  tax: 'Fraude aux documents fiscaux',
  initialContact: 'Prise de contact',
};
