import type * as english from '../../en/toolbox/toolbox.ts';
import type { Translation } from '../../translation.ts';

export const toolboxErrors: Translation<typeof english.toolboxErrors> = {
  FILE_TOO_LARGE: 'ファイルが大きすぎるため検査できません。',
  FILE_UNSUPPORTED:
    '対応していないファイル形式です。検査できるのは PDF、Word、Excel、PowerPoint のみです。',
  INSPECTION_FAILED: 'ファイルの検査中にエラーが発生しました',
  URL_NOT_DECODABLE: 'この URL はデコードできません',
};

export const toolboxActions: Translation<typeof english.toolboxActions> = {
  fileInspected: 'ファイルを検査',
  attachmentInspected: '添付ファイルを検査',
};

export const toolbox: Translation<typeof english.toolbox> = {
  inspect: 'ファイルを検査',
  drop: 'PDF、Word、Excel、PowerPoint のファイルをここにドロップ',
  limit: '1 ファイル {{size}} まで。',
  safe: 'ファイルは実行も保存もされません。',
  choose: 'ファイルを選択',
  inspected: '検査したファイル',
  sending: '送信中… {{percent}}%',
  inspecting: '検査中…',
  openPage: '共有用のページを開く',
  inspectAnother: 'ファイルを検査',
  notKept: '過去 90 日間に、このワークスペースでこのハッシュのファイルは検査されていません。',
  decoder: 'リンクをデコード',
  decoderText:
    'Safe Links、Proofpoint、Google などの主要なゲートウェイが書き換えたリンクの元の URL を表示します。リンクにはアクセスしません。',
  wrappedLink: '書き換えられたリンク',
  linkTooLong: 'リンクは {{length, number}} 文字までです。',
  decode: 'デコード',
  target: 'リンク先',
  wrappedBy: '書き換え元',
  findMail: 'このリンクを含むメールを検索',
  wrappers: {
    mailwarden: 'Mailwarden',
    safeLinks: 'Microsoft Safe Links',
    google: 'Google',
    vade: 'Vade',
    proofpoint: 'Proofpoint',
    barracuda: 'Barracuda',
    cisco: 'Cisco',
    sophos: 'Sophos',
    trendMicro: 'Trend Micro',
    symantec: 'Symantec',
    trellix: 'Trellix',
    checkPoint: 'Check Point',
    titanHq: 'TitanHQ',
    mimecast: 'Mimecast',
  },
};

export const fileReport: Translation<typeof english.fileReport> = {
  cleanText: '自動で実行される内容は見つかりませんでした。リンク先の安全性は判定していません。',
  inspectedAt: '{{date}} に検査',
  noAnalysis: '解析結果はありません',
  openEmail: 'メールを開く',
  findings: '検出内容',
  none: 'なし',
  noneSeen: '読み取れた範囲ではなし',
  found: 'あり',
  macros: 'マクロ',
  automaticActions: '自動実行',
  remoteTemplates: '外部テンプレート',
  embeddedFiles: '埋め込みファイル',
  encryption: '暗号化',
  needsPassword: 'パスワードが必要',
  opensFreely: '暗号化あり (パスワードなしで開けます)',
  properties: 'プロパティ',
  metadata: {
    title: 'タイトル',
    subject: '件名',
    author: '作成者',
    lastModifiedBy: '最終更新者',
    application: 'アプリケーション',
    producer: 'PDF 変換',
    createdAt: '作成日時',
    modifiedAt: '更新日時',
  },
  code: 'コード',
  codeKinds: {
    vba: 'VBA',
    xlm: 'Excel 4',
    javascript: 'JavaScript',
    dde: 'DDE',
    launch: 'コマンド',
  },
  codeCut: '長すぎるため、以降は表示していません。',
  noSource: '空であるか、ソースを読み取れません。',
  links: 'リンク ({{total, number}})',
  carriers: 'このファイルを含むメール',
  openLog: 'ログで表示 ({{total, number}}{{more}})',
  noCarriers: '過去 90 日間にこのファイルを含むメールはありません。',
  noSubject: '(件名なし)',
};
