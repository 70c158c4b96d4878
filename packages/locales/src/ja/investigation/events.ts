import type { events as english } from '../../en/investigation/events.ts';
import type { Translation } from '../../translation.ts';

export const events: Translation<typeof english> = {
  count_other: '{{count, number}} 件のイベント',
  searchPlaceholder: '語句、または actor: action: ip: details: で検索',
  noMatch: '該当するイベントはありません',
  system: 'システム',
  before: '変更前',
  after: '変更後',
  setting: '項目',
  openEmail: 'メールを開く',
  fields: {
    time: '日時',
    action: 'イベント',
    actor: '実行者',
    ip: 'IP アドレス',
    details: '詳細',
  },
  kinds: {
    signIn: 'ログイン',
    change: '変更',
    access: 'データへのアクセス',
    failure: '失敗',
  },
};
