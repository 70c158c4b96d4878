import type { auditActions as english } from '../../en/developers/audit-actions.ts';
import type { Translation } from '../../translation.ts';

export const auditActions: Translation<typeof english> = {
  developers: {
    credentialCreated: 'API 認証情報を作成',
    credentialRotated: 'API 認証情報をローテーション',
    credentialRevoked: 'API 認証情報を失効',
  },
};
