import type { auditActions as english } from '../../en/links/audit-actions.ts';
import type { Translation } from '../../translation.ts';

export const auditActions: Translation<typeof english> = {
  urlProtection: {
    changed: 'URL 保護を変更',
    keyRotated: 'リンクの鍵を更新',
    linksRestored: '元のリンクを復元',
  },
  timeOfClick: {
    exported: 'クリックログをエクスポート',
  },
  remoteIsolation: {
    judged: '報告されたリンクを判定',
    exported: '報告されたリンクをエクスポート',
  },
};
