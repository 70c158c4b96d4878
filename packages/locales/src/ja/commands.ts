import type { commands as english } from '../en/commands.ts';
import type { Translation } from '../translation.ts';

export const commands: Translation<typeof english> = {
  palette: 'コマンドパレット',
  open: 'コマンド',
  placeholder: 'ページ、コマンド、メールを検索',
  groups: { pages: 'ページ', preferences: '表示設定', account: 'アカウント', search: '検索' },
  searchEmails: 'メールログで「{{query}}」を検索',
  switchLanguage: '言語：{{name}}',
  switchWorkspace: '{{name}} に切り替え',
  noMatch: '該当するコマンドはありません',
  hints: { move: '移動', choose: '決定' },
  shortcuts: {
    title: 'キーボードショートカット',
    palette: 'コマンドパレットを開く',
    search: '表示中のログを検索',
    next: '次の行へ',
    previous: '前の行へ',
    open: '選択した行を開く',
    select: '行を選択',
    close: '閉じる、またはログに戻る',
    help: 'ショートカット一覧を表示',
  },
};
