import type { timeOfClick as english } from '../../en/links/time-of-click.ts';
import type { Translation } from '../../translation.ts';

export const timeOfClick: Translation<typeof english> = {
  count_other: 'クリック {{count, number}} 件',
  latest: '{{total, number}} 件中、最新の {{shown, number}} 件',
  searchPlaceholder: 'キーワード、または url: domain: to: verdict: status:',
  noMatch: '該当するクリックはありません',
  empty: {
    title: 'クリックはまだありません',
    text: 'リンクの書き換えをオンにすると、書き換えたリンクのクリックがその時点の判定とともに表示されます。',
  },
  setUp: 'URL 保護を開く',
  details: 'クリックの詳細',
  whoClicked: 'クリックしたユーザー',
  isolated: '分離',
  email: 'メール',
  emailGone: 'ログの保存期間を過ぎています',
  passedOn: 'リンクの配信先です。転送を受けた別の人がクリックした可能性もあります。',
  fields: {
    clickedAt: 'クリック日時',
    to: '宛先',
    url: 'URL',
    domain: 'ドメイン',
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
