import type { Verdict } from '@mailwarden/domain';

export const verdicts = {
  legit: 'Legit',
  lowPriority: 'Low priority',
  spam: 'Spam',
  scam: 'Scam',
  phishing: 'Phishing',
  spearPhishing: 'Spear phishing',
  malware: 'Malware',
} satisfies Record<Verdict, string>;
