import type { verdicts as english } from '../en/verdicts.ts';
import type { Translation } from '../translation.ts';

export const verdicts: Translation<typeof english> = {
  legit: '正常',
  lowPriority: '低優先度',
  spam: '迷惑メール',
  scam: '詐欺',
  phishing: 'フィッシング',
  spearPhishing: '標的型攻撃',
  malware: 'マルウェア',
};
