import type { urlProtection as english } from '../../en/links/url-protection.ts';
import type { Translation } from '../../translation.ts';

export const urlProtection: Translation<typeof english> = {
  rewriting: 'リンクの書き換え',
  text: '書き換えたリンクはクリックのたびに判定されるため、配信後に悪意があると分かったリンクもブロックできます。Mailwarden がリンク先を開くことはありません。',
  switch: '新着メールのリンクを書き換える',
  cost: 'メールはコピーに置き換えられるため、DKIM 署名が無効になります。元のメールは取り消し用に {{days}} 日間保管されます。',
  unavailable: '書き換えはまだオンにできません',
  paused: '書き換えはオンですが、現在は行われていません',
  scope: '対象のメール',
  scopes: {
    doubtful: '疑わしいメールのみ',
    external: '外部からのすべてのメール',
  },
  scopeHints: {
    doubtful: 'ほとんどのメールは変更されず、そのリンクは確認されません。',
    external: '配信時には無害に見えたリンクもブロックできます。',
  },
  exclusions: {
    title: '除外するドメイン',
    text: 'これらのドメインとそのサブドメインへのリンクは書き換えません。署名付きメール、暗号化メール、カレンダーの部分も対象外です。',
  },
  pages: {
    title: 'クリック時に表示するページ',
    text: 'ページは閲覧者の言語で表示されます。ヘッダーとフッターは、入力したとおりのプレーンテキストで表示されます。',
    header: 'ヘッダー',
    footer: 'フッター',
    examples: {
      header: '例: 組織名',
      footer: '例: ヘルプデスクの連絡先',
    },
    counter: '{{used, number}} / {{max, number}}',
    preview: 'プレビュー',
    previewed: 'プレビューするページ',
    kinds: {
      warning: 'プレビュー: 警告',
      blocked: 'プレビュー: ブロック',
      handOff: 'プレビュー: 分離環境への案内',
    },
  },
  isolation: {
    text: '書き換えたリンクをご利用中の分離製品で開き、ユーザーがリンクを報告できるようにします。',
    template: 'URL テンプレート',
    templateHint:
      '分離製品でリンクを開くためのアドレスです。リンクの位置に次のいずれかを入れてください。',
    noTemplate:
      'テンプレートがない場合は警告ページが表示され、ユーザーは続行または報告を選べます。',
    badTemplate:
      'ホスト名の後に {url}、{rawUrl}、{base64Url} のいずれか 1 つを含む http(s) のアドレスを入力してください',
    placeholders: {
      url: 'パーセントエンコードしたリンク',
      rawUrl: 'そのままのリンク',
      base64Url: 'base64url でエンコードしたリンク',
    },
    scope: '分離環境で開くリンク',
    scopes: {
      none: 'なし',
      doubtful: '疑わしいリンク',
      all: 'ブロック対象を除く、書き換えたすべてのリンク',
    },
  },
  key: {
    title: 'リンクの鍵',
    text: 'リンクを暗号化し、偽造を防ぎます。鍵を更新しても、以前のリンクは引き続き使えます。',
    since: '{{time}} から使用中',
    rotate: '鍵を更新',
    rotated: '鍵を更新しました',
  },
  restore: {
    title: '元のリンク',
    text: '書き換えたリンクは Mailwarden の稼働中のみ機能します。利用をやめる前に、書き換えをオフにしてリンクを元に戻してください。',
    count_other: '書き換えられたリンクを含むメールは {{count, number}} 件です。',
    action: 'リンクを元に戻す',
    question: 'リンクを元に戻しますか？',
    consequence: '悪意があると分かっているものも含め、リンクはクリック時に確認されなくなります。',
    started: 'リンクを元に戻しています。',
  },
};
