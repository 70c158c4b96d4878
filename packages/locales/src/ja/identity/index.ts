import type { texts as english } from '../../en/identity/index.ts';
import type { Translation } from '../../translation.ts';

export const texts: Translation<typeof english> = {
  errors: {},
  auditActions: {
    session: {
      signedIn: 'ログイン',
      signInFailed: 'ログイン失敗',
      signedOut: 'ログアウト',
      accountCreated: 'アカウント作成',
      passwordReset: 'パスワード再設定',
    },
    workspaces: { entered: 'ワークスペースへの切り替え' },
  },
};
