import type { remediations as english } from '../../en/response/remediations.ts';
import type { Translation } from '../../translation.ts';

export const remediations: Translation<typeof english> = {
  fields: {
    startedAt: '開始日時',
    origin: '種別',
    action: 'アクション',
    destination: 'フォルダ',
    actor: '実行者',
    subject: '件名',
    from: '差出人',
    verdict: '判定',
    status: 'ステータス',
    total: '件数',
    remediated: '修復済み',
    read: '既読',
    skipped: 'スキップ',
    failed: '失敗',
    timeout: 'タイムアウト',
    undone: '取り消し済み',
    id: '修復 ID',
  },
  origins: {
    manual: '手動',
    auto: '自動修復',
    policy: 'ポリシー',
  },
  undo: '元に戻す',
  states: {
    proposed: '承認待ち',
    dismissed: '却下',
    pending: '保留中',
    remediated: '修復済み',
    partlyFailed: '一部失敗',
    failed: '失敗',
    timeout: 'タイムアウト',
    skipped: 'スキップ',
    undone: '取り消し済み',
  },
};
