import type { reports as english } from '../../en/reports/reports.ts';
import type { Translation } from '../../translation.ts';

export const reports: Translation<typeof english> = {
  titles: {
    threats: '脅威レポート',
    lowPriority: '低優先度メールレポート',
    autoRemediation: '自動修復レポート',
    addedValue: '導入効果レポート',
  },
  about: {
    threats:
      '期間内に受信した迷惑メール、詐欺、フィッシング、標的型攻撃、マルウェアの集計です。',
    lowPriority: 'ニュースレター、ソーシャル、旅行など、無害な一斉配信メールの集計です。',
    autoRemediation:
      '期間内に受信し、後から脅威と判明して自動回収されたメールの集計です。元に戻したメールは含みません。',
    addedValue:
      'メールプロバイダーが受信トレイに配信し、Mailwarden が検知した脅威の集計です。インポートしたメールは配信先が不明なため含みません。',
  },
  addedValueTooltip: '本製品が検知した脅威',
  summary: '概要',
  previous: '前の期間',
  before: '前の期間 {{value}}',
  noComparison: '比較データなし',
  nothing: 'この期間は該当なし',
  showTable: '表で表示',
  showChart: 'グラフで表示',
  download: '{{format}} をダウンロード',
  figures: {
    emails: '受信メール',
    threats: '脅威',
    attacks: '迷惑メール以外の脅威',
    lowPriority: '低優先度メール',
    lowPriorityShare: '全メールに占める割合',
    pulled: '回収したメール',
    pulledUnread: '回収時に未読',
    pulledRead: '回収時に既読',
    medianDelay: '回収までの時間（中央値）',
    missed: '受信トレイに届いた脅威',
    missedShare: 'プロバイダーの見逃し率',
    caughtByProvider: 'プロバイダーが検知',
    unplaced: 'インポート分（対象外）',
  },
  timelines: {
    emails: '受信数の推移',
    threats: '脅威の推移',
    lowPriority: '低優先度メールの推移',
    pulled: '回収したメールの推移（受信日時別）',
    missed: '受信トレイに届いた脅威の推移',
  },
  breakdowns: {
    categories: 'カテゴリ別',
    spamLevels: '迷惑メールのレベル別',
    fraudTypes: '標的型攻撃の手口別',
    classes: '分類別',
    targets: '最も狙われたユーザー',
    recipients: '上位の受信者',
    senders: '上位の送信者',
    domains: '上位の送信元ドメイン',
    clicks: '保護されたリンクのクリック',
    causes: '回収の理由',
    delays: '受信から回収までの時間',
  },
  clicks: {
    visited: 'アクセス済み',
    warningVisited: '警告後にアクセス',
    warningNotVisited: '警告後に中止',
  },
  causes: {
    indicator: '新しいインジケーター',
    confirmedThreat: 'アナリストが脅威と確認',
  },
  delays: {
    minute: '1 分未満',
    quarter: '1～15 分',
    hour: '15～60 分',
    day: '1～24 時間',
    longer: '1 日以上',
  },
  columns: {
    section: 'セクション',
    item: '項目',
    since: '開始',
    until: '終了',
    value: '値',
    total: '合計',
  },
};
