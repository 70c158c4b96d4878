import type { mailProblems as english } from '../en/mail-problems.ts';
import type { Translation } from '../translation.ts';

export const mailProblems: Translation<typeof english> = {
  EMPTY_FILE: 'ファイルが空です。',
  NOT_MAIL: 'メールではありません。.eml、mbox、Outlook の .msg ファイルを使用してください。',
  ARCHIVE_FILE: '圧縮ファイルです。展開してから、中のメールファイルを使用してください。',
  OUTLOOK_STORE:
    'Outlook データファイル（.pst または .ost）です。先にメールを .msg または mbox 形式で保存してください。',
  MESSAGE_TOO_LARGE: 'メールのサイズが 64 MB を超えています。',
  MESSAGE_MALFORMED: 'メールが破損しているため読み取れません。',
  MESSAGE_TOO_COMPLEX: 'メールの構造が複雑すぎるため、制限内で読み取れません。',
  MESSAGE_FAILED:
    '記録に繰り返し失敗したため、除外しました。原因はサービスのログを確認してください。',
  FILE_NOT_FOUND: 'ファイルまたはフォルダーが見つかりません。',
  FILE_UNREADABLE: 'ファイルを開けません。',
};
