import type { remoteIsolation as english } from '../../en/links/remote-isolation.ts';
import type { Translation } from '../../translation.ts';

export const remoteIsolation: Translation<typeof english> = {
  fields: {
    reportedAt: '報告日時',
    reporter: '報告者',
    judgedBy: '判定者',
  },
  statuses: {
    open: '未対応',
    malicious: '悪意あり',
    safe: '安全',
  },
};
