import type { reportedEmails as english } from '../../en/response/reported-emails.ts';
import type { Translation } from '../../translation.ts';

export const reportedEmails: Translation<typeof english> = {
  fields: {
    reportedAt: '報告日時',
    subject: '件名',
    from: '差出人',
    verdict: '判定',
    reportCount: '報告数',
    reporters: '報告者',
    reportedBy: '報告元',
    status: 'ステータス',
    id: 'クラスター ID',
  },
  reporterKinds: {
    user: 'ユーザー',
    admin: '管理者',
  },
  states: {
    open: '未対応',
    remediated: '修復済み',
    closed: 'クローズ',
  },
};
