import type { ui as english } from '../en/ui.ts';
import type { Translation } from '../translation.ts';

export const ui: Translation<typeof english> = {
  error: 'エラー',
  errorOccurred: 'エラーが発生しました',
  loadFailed: '読み込めませんでした',
  notAvailable: 'ご利用いただけません',
  retry: '再試行',
  requestId: 'リクエスト ID',
  loading: '読み込み中…',
  close: '閉じる',
  closeNamed: '{{name}} を閉じる',
  clear: 'クリア',
  copy: 'コピー',
  copied: 'コピーしました',
  required: '必須項目です',
  showPassword: 'パスワードを表示',
  hidePassword: 'パスワードを隠す',
  comingSoon: '近日公開',
  notifications: '通知',
  paging: {
    label: 'ページ',
    perPage: '表示件数',
    previous: '前のページ',
    next: '次のページ',
    first: '最初のページ',
    last: '最後のページ',
    page: '{{page}} ページ目',
    range: '{{total, number}} 件中 {{first, number}}～{{last, number}} 件',
  },
};
