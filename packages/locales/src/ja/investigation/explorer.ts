import type { explorer as english } from '../../en/investigation/explorer.ts';
import type { Translation } from '../../translation.ts';

export const explorer: Translation<typeof english> = {
  completions: '候補',
  emailKeys: {
    from: '送信者',
    to: '受信者',
    subject: '件名',
    domain: '送信元ドメイン',
    ip: '送信元 IP',
    url: 'リンク',
    attachment: '添付ファイル名',
    hash: 'ファイルのハッシュ',
    messageId: 'メッセージ ID',
    verdict: '判定',
    action: 'アクション',
    remediation: '修復',
  },
  builder: {
    filter: 'フィルタ {{number}}',
    criterion: '条件',
    comparison: '比較方法',
    value: '値',
    anyField: 'キーワード',
    or: 'または',
    addValue: 'または…',
    add: 'フィルタを追加',
    remove: 'このフィルタを削除',
    unreadable: 'フィルタとして編集するには、上の検索条件を修正してください。',
    comparisons: {
      contains: 'を含む',
      is: 'と一致する',
      lacks: 'を含まない',
      isNot: 'と一致しない',
    },
  },
  saved: {
    name: 'この検索に名前を付けて保存',
    save: '保存',
    replaces: '同じ名前の検索は上書きされます。',
    none: '保存した検索はまだありません。保存した検索は自分だけに表示されます。',
    delete: '{{name}} を削除',
  },
  range: {
    since: '開始',
    until: '終了',
    apply: '適用',
    invalid: '日付と時刻を入力してください。',
    backwards: '終了が開始より前になっています。',
    tooOld: 'この期間はすべて 90 日より前です。',
    limit: 'ログの保存期間は 90 日間です。{{oldest}} より前のログは検索できません。',
    timeZone: 'タイムゾーン',
    browserZone: 'ブラウザに合わせる（{{timeZone}}）',
    timeZoneHint: '表示、絞り込み、エクスポートのすべての日時に使われます。',
  },
  columns: {
    reset: '初期設定に戻す',
  },
  link: {
    label: 'この検索へのリンク',
    pinned: 'このリンクは、いつ開いても {{range}} の結果を表示します。',
  },
  export: {
    whole: 'この検索に一致するすべての結果をエクスポートします。',
    selection: '選択した行をエクスポートします。',
    nothing: 'エクスポートできる結果がまだありません。',
    format: '形式',
    start: 'ダウンロード',
    csv: {
      title: 'CSV',
      text: '日本語版 Excel 向けです。日時は {{timeZone}} で出力します。',
    },
    jsonl: {
      title: 'JSON Lines',
      text: 'プログラム向けです。API と同じ形式で 1 行に 1 件出力します。',
    },
  },
  live: {
    watching: '新しい行は記録され次第表示されます。',
    latest:
      '最新の {{most}} 行を表示しています。すべて見るにはリアルタイム表示を停止してください。',
    retrying: '再試行しています。行が欠けることはありません。',
    show_other: '新しい {{count, number}} 行を表示',
  },
  selection: {
    title: '選択',
    count_other: '{{count, number}} 件を選択中',
    whole: '{{total, number}} 件すべてを選択',
    clear: '選択を解除',
    export: '選択した行をエクスポート',
  },
};
