import type { errors as english } from '../../en/reports/errors.ts';
import type { Translation } from '../../translation.ts';

export const errors: Translation<typeof english> = {
  SMTP_URL_REQUIRED:
    'メールリレーが設定されていません。運用担当者に SMTP_URL の設定を依頼してください。',
  TOO_MANY_SCHEDULES: 'これ以上は定期送信を追加できません。いずれかを削除してください。',
};
