import type { fraudTypes as english } from '../en/fraud-types.ts';
import type { Translation } from '../translation.ts';

export const fraudTypes: Translation<typeof english> = {
  banking: '振込先変更詐欺',
  ceo: '経営者なりすまし',
  giftCard: 'ギフトカード詐欺',
  lawyer: '弁護士なりすまし',
  payroll: '給与振込詐欺',
  tax: '税務書類詐欺',
  initialContact: '初期接触',
};
