import type { shell as english } from '../en/shell.ts';
import type { Translation } from '../translation.ts';

export const shell: Translation<typeof english> = {
  skip: '本文へスキップ',
  navigation: 'メインナビゲーション',
  toggleSidebar: 'サイドバーの切り替え',
  home: 'Mailwarden ホーム',
  toDark: 'ダークモードに切り替え',
  toLight: 'ライトモードに切り替え',
  language: '言語',
  announcements: '新着情報',
  documentation: 'ドキュメント',
  copyright: '© {{year}} Mailwarden',
  allEmails: 'すべてのメール',
  openTabs: '開いているタブ',
  invalidConfig: 'コンソールの設定が正しくありません。ページを再読み込みしてください。',
  refreshPage: '再読み込み',
  notFound: {
    title: 'ページが見つかりません',
    text: '戻り先が見つかりませんか？',
    toDashboard: 'ダッシュボードに戻る',
    toLogin: 'ログインページに戻る',
  },
  license: {
    expired: 'ライセンスの有効期限が切れています。更新についてはパートナーにお問い合わせください。',
    suspended: 'ライセンスが停止されています。再開についてはパートナーにお問い合わせください。',
  },
};
