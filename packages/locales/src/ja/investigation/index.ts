import type { texts as english } from '../../en/investigation/index.ts';
import type { Translation } from '../../translation.ts';
import { events } from './events.ts';

export const texts: Translation<typeof english> = {
  events,
  auditActions: {
    emails: {
      imported: 'メールのインポート',
      previewed: 'メールのプレビュー',
      downloaded: 'メールのダウンロード',
      attachmentDownloaded: '添付ファイルのダウンロード',
      exported: 'メールログのエクスポート',
    },
    events: { exported: 'イベントログのエクスポート' },
  },
};
