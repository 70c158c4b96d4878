import type { errors as english } from '../../en/links/errors.ts';
import type { Translation } from '../../translation.ts';

export const errors: Translation<typeof english> = {
  LINK_STILL_BLOCKED:
    'このリンクは、ドメインまたはページのインジケーターによってブロックされています。先にツールボックスでそのインジケーターを削除してください。',
  LINK_TOO_BROAD:
    '自組織のドメインまたは共有サービスのトップページです。判定すると正規のメールにも影響します。',
  HEADER_TOO_LONG: 'ヘッダーが長すぎます',
  FOOTER_TOO_LONG: 'フッターが長すぎます',
  PUBLIC_URL_REQUIRED:
    '書き換えたリンクの転送先が必要です。運用担当者に PUBLIC_URL の設定を依頼してください。',
  REWRITING_NEEDS_PROTECTION:
    'リンクの書き換えは保護モードでのみ行われます。全般設定で切り替えてください。',
  REWRITING_IS_ON: '先にリンクの書き換えをオフにしてください。',
  NO_REWRITTEN_MAIL: '書き換えられたリンクを含む接続済みメールボックスはありません。',
};
