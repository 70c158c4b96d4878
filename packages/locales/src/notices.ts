/** Stands in a mailbox, whose reader's language is unknown, so it has all three. */
export const attachmentNotice = [
  'This attachment was removed for your safety. Your administrator can restore it for 30 days.',
  'Cette pièce jointe a été retirée par sécurité. Votre administrateur peut la restaurer pendant 30 jours.',
  'この添付ファイルは安全のため削除されました。30日間は管理者が復元できます。',
].join('\r\n');
