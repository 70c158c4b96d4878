import { listNames, resolveWithin } from './files.ts';

/** A `new` or `cur` directory, and the folder that a mail client shows it as. */
export interface MessageDirectory {
  folder: string;
  path: string;
}

/** As clients name them in English, French and Japanese. */
const notIncoming = new Set(
  [
    ...['Sent', 'Sent Items', 'Sent Mail', 'Sent Messages', 'Outbox', 'Drafts', 'Templates'],
    ...['Trash', 'Deleted Items', 'Deleted Messages'],
    ...['Envoyés', 'Éléments envoyés', 'Messages envoyés', 'Brouillons', 'Corbeille'],
    ...[
      '送信済み',
      '送信済みアイテム',
      '送信済みメール',
      '送信済みトレイ',
      '下書き',
      'ゴミ箱',
      'ごみ箱',
    ],
  ].map((name) => name.toLowerCase()),
);

/** Folder names on disk are in IMAP's modified UTF-7: `Envoy&AOk-s`. */
function decodeFolderName(name: string): string {
  return name.replace(/&([\w+,]*)-/g, (encoded, body: string) => {
    if (body === '') return '&';
    const bytes = Buffer.from(body.replaceAll(',', '/'), 'base64');
    const text = bytes.length % 2 === 0 ? bytes.swap16().toString('utf16le') : '';
    return /^[^\p{Cc}\p{Cs}]+$/u.test(text) ? text : encoded;
  });
}

function isIncoming(folder: string): boolean {
  return !folder.split('.').some((part) => notIncoming.has(part.normalize().toLowerCase()));
}

/** The inbox and the Maildir++ folders that hold incoming mail. */
export async function listMessageDirectories(
  boundary: string,
  maildir: string,
): Promise<MessageDirectory[]> {
  const subfolders = (await listNames(maildir))
    .filter((name) => name.startsWith('.'))
    .map((name) => ({ name, folder: decodeFolderName(name.slice(1)) }))
    .filter(({ folder }) => isIncoming(folder));

  const directories: MessageDirectory[] = [];
  for (const { name, folder } of [{ name: '', folder: 'INBOX' }, ...subfolders]) {
    // In the order that mail moves, so that a message on its way is seen at least once.
    for (const stage of ['new', 'cur']) {
      const path = await resolveWithin(boundary, maildir, name, stage);
      if (path) directories.push({ folder, path });
    }
  }
  return directories;
}
