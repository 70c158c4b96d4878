import type { session as english } from '../en/session.ts';
import type { Translation } from '../translation.ts';

export const session: Translation<typeof english> = {
  endedForPartner:
    'セッションが終了したか、お客様がパートナーアクセスを無効にしました。もう一度ログインしてください。',
  title: 'Mailwarden にログイン',
  subtitle: '届いたメールと、その判定理由を確認できます。',
  email: 'メールアドレス',
  password: 'パスワード',
  signIn: 'ログイン',
  logOut: 'ログアウト',
  greeting: 'こんにちは、{{name}} さん',
  authorizing: 'ログインしています…',
  notAuthorized: 'ログインを完了できませんでした',
  noSession: 'ログイン状態を確認できませんでした。',
  toSignIn: 'ログインページへ',
  logoutFailed:
    'サーバーでログアウトを確認できませんでした。このブラウザーはログインしたままの可能性があります。',
  roles: {
    help_desk: 'ヘルプデスク',
    soc: 'SOC アナリスト',
    reseller: 'リセラー',
    administrator: '管理者',
    'admin.vade': 'ベンダー管理者',
  },
};
