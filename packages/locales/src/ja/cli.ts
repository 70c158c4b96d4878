import type { cli as english } from '../en/cli.ts';
import type { Translation } from '../translation.ts';
import { mailProblems } from './mail-problems.ts';
import { fileVerdicts } from './toolbox/file-verdicts.ts';
import { toolboxErrors } from './toolbox/toolbox.ts';

export const cli: Translation<typeof english> = {
  description: 'セルフホスト型のメールセキュリティコンソール',
  ready: 'Mailwarden を起動しました: {{url}}',
  stopped: 'Mailwarden を停止しました。',
  account: {
    email: 'メールアドレス: {{email}}',
    password: 'パスワード: {{password}}',
    shownOnce:
      '表示されるのは今回だけです。紛失した場合は `mailwarden reset-password` を実行してください。',
  },
  help: {
    usage: '使い方:',
    arguments: '引数:',
    options: 'オプション:',
    commands: 'コマンド:',
  },
  commands: {
    start: 'ゲートウェイ、コンソール、サービスをまとめて起動します',
    gateway: 'API_URL に接続するゲートウェイとコンソールを起動します',
    service: 'サービスのみを起動します',
    scan: 'サーバーなしでメールファイルを判定します',
    inspect: 'PDF や Office のファイルをサーバーなしで検査します',
    resetPassword: 'ローカルアカウントのパスワードを再発行します',
  },
  options: {
    help: 'このヘルプを表示',
    version: 'バージョンを表示',
    port: '待ち受けるポート',
    host: '待ち受けるアドレス',
    data: '組み込みデータベースと Maildir のフォルダー',
    demo: 'サンプルメール入りのワークスペースを追加',
    paths: '.eml、mbox、.msg ファイル、またはそのフォルダー',
    json: 'メールごとに JSON を 1 行出力',
    files: 'PDF、Word、Excel、PowerPoint のファイル',
    jsonPerFile: 'ファイルごとに 1 行の JSON を出力します',
    domain: '自社のドメイン（複数指定可）',
    person: 'なりすましから保護する人物（複数指定可）',
  },
  files: fileVerdicts,
  inspect: {
    opensFreely: '暗号化されていますが、パスワードなしで開けます。',
    embedded: '埋め込みファイル: {{name}}',
    link: 'リンク: {{link}}',
    problems: {
      FILE_NOT_FOUND: mailProblems.FILE_NOT_FOUND,
      FILE_UNREADABLE: mailProblems.FILE_UNREADABLE,
      EMPTY_FILE: mailProblems.EMPTY_FILE,
      FILE_UNSUPPORTED: toolboxErrors.FILE_UNSUPPORTED,
      INSPECTION_FAILED: toolboxErrors.INSPECTION_FAILED,
      IS_FOLDER: 'フォルダーです。中のファイルを指定してください。',
      FILE_TOO_LARGE: 'ファイルが大きすぎます。上限は {{megabytes}} MB です。',
    },
  },
  wrongCall: {
    unknownCommand: '{{name}} というコマンドはありません。',
    unknownOption: '{{name}} というオプションはありません。',
    missingArgument: '引数 <{{name}}> がありません。',
    optionMissingArgument: 'オプション {{name}} には値が必要です。',
    invalidArgument: '「{{value}}」は {{name}} の値として正しくありません。',
    excessArguments: '引数が多すぎます。',
    hint: '--help を参照してください。',
  },
  errors: {
    invalidSetting: '設定 {{name}} が正しくありません: {{detail}}',
    portBusy:
      '{{host}} のポート {{port}} は使用中です。そのプログラムを停止するか、--port で別のポートを指定してください。',
    cannotListen: '{{host}} のポート {{port}} で待ち受けできません（{{cause}}）。',
    dataLocked:
      'データフォルダー {{path}} は別の Mailwarden が使用中です。そちらを停止するか、--data で別のフォルダーを指定してください。',
    dataUnusable: 'データフォルダー {{path}} に書き込めません（{{cause}}）。',
    databaseUnreachable: 'DATABASE_URL のデータベースに接続できません: {{cause}}',
    databaseTooNew:
      'データベースは新しいバージョンの Mailwarden で更新されています（マイグレーション {{migration}}）。アップグレードしてください。',
    unknownAccount: 'アカウント {{email}} は存在しません。',
  },
};
