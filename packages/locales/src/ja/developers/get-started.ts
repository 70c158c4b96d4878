import type { getStarted as english } from '../../en/developers/get-started.ts';
import type { Translation } from '../../translation.ts';

export const getStarted: Translation<typeof english> = {
  title: '準備',
  intro:
    'まず認証情報を作成します。ここでの例はすべて、既定の「SOC アナリスト、読み取り専用」で実行できます。このサイトのアドレスとワークスペースは入力済みです。',
  address: 'アドレス',
  workspaceId: 'ワークスペース ID（テナント）',
  environment: {
    title: '認証情報をシェルに設定',
    text: 'シークレットをコードに書かずに済むよう、例ではこの 2 つの変数を読み込みます。',
  },
  curl: {
    title: 'curl で呼び出す',
    token: {
      title: 'トークンを取得',
      text: '有効期間は 1 時間です。期限まで使い回し、その後に再取得します。',
    },
    search: {
      title: 'メールログを検索',
      text: '`query` にはコンソールと同じ検索式を指定できます。',
    },
    feed: {
      title: 'SIEM フィードを読む',
      text: '最も古いページを取得します。続きは、最後のメッセージの `date` を `search_after` に指定します。',
    },
  },
  typescript: {
    title: 'TypeScript で呼び出す',
    pack: {
      title: '型付きクライアントを入手',
      text: 'レジストリには公開されていません。この環境のソースコードで `npm ci` の後に実行するか、運用担当者からファイルを受け取ってください。',
    },
    install: {
      title: 'インストール',
      text: '先にファイルをプロジェクトへコピーします。Node.js 20 以降が必要です。',
    },
    client: {
      title: 'クライアントを作成',
      text: '`client.mts` として保存します。トークンの取得と更新、レート制限時の待機は自動で行われます。',
    },
    search: {
      title: '検索とエラー処理',
      text: '`search.mts` として保存し、`npx tsx search.mts` を実行します。入力と結果には型が付きます。',
    },
    log: {
      title: 'ログ全体を読む',
      text: '各行を 1 回ずつ取得します。後で再開するには、バッチの `cursor` を保存して `after` に渡します。',
    },
    poll: {
      title: 'SIEM フィードをポーリング',
      text: '1 分ごとに実行します。新着分を出力し、読み取り位置を `cursor.txt` に保存します。',
    },
  },
};
