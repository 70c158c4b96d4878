import type { verdicts as english } from '../en/verdicts.ts';
import type { Translation } from '../translation.ts';

export const verdicts: Translation<typeof english> = {
  legit: 'Légitime',
  lowPriority: 'Non prioritaire',
  spam: 'Spam',
  scam: 'Arnaque',
  phishing: 'Phishing',
  spearPhishing: 'Spear phishing',
  malware: 'Malware',
};
