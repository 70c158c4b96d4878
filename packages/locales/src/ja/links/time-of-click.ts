import type { timeOfClick as english } from '../../en/links/time-of-click.ts';
import type { Translation } from '../../translation.ts';

export const timeOfClick: Translation<typeof english> = {
  fields: {
    clickedAt: 'クリック日時',
    to: '宛先',
    url: 'URL',
    verdict: '判定',
    status: 'ステータス',
    from: '差出人',
    subject: '件名',
    ip: 'IP アドレス',
  },
  verdicts: {
    clean: '安全',
    doubtful: '疑わしい',
    malicious: '悪意あり',
  },
  statuses: {
    visited: 'アクセス済み',
    warningVisited: '警告後にアクセス',
    warningNotVisited: '警告後に中止',
  },
};
