import type { securityAwareness as english } from '../../en/reports/security-awareness.ts';
import type { Translation } from '../../translation.ts';

export const securityAwareness: Translation<typeof english> = {
  service: '研修サービス',
  linked: '下の一覧をエクスポートして、研修サービスに登録してください。',
  notLinked:
    '研修サービスは未設定です。運用担当者が SECURITY_AWARENESS_URL で設定できます。下の一覧は、どのサービス向けにもエクスポートできます。',
  open: 'サービスを開く',
  people: '優先して研修すべきユーザー',
  shown:
    '{{total, number}} 人中、上位 {{shown, number}} 人を表示しています。エクスポートには全員が含まれます。',
  columns: {
    address: 'メールアドレス',
    clicks: '危険なリンクのクリック',
    attacks: '迷惑メール以外の脅威',
  },
};
