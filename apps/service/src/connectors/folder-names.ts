import type { FolderRole } from '@mailwarden/contracts';
import { isGmailCategory } from '@mailwarden/domain';

// The folder names that mail systems and clients use in English, French and Japanese.
const spam = /^(spam|junk( e-?mail)?|bulk mail|(courrier )?indésirables?|pourriels?|迷惑メール)$/i;
const trash =
  /^(trash|bin|deleted (items|messages)|corbeille|éléments supprimés|ゴミ箱|ごみ箱|削除済みアイテム)$/i;
const outgoing =
  /^(sent( items| mail| messages)?|outbox|drafts|templates|(éléments |messages )?envoyés|brouillons|送信済み(アイテム|メール|トレイ)?|下書き)$/i;

/** A folder's role, judged by the names of its levels. Null for sent mail and drafts. */
export function roleByName(levels: string[]): FolderRole | null {
  const names = levels.map((name) => name.normalize());
  if (names.some((name) => outgoing.test(name))) return null;
  if (names.some((name) => trash.test(name))) return 'trash';
  if (spam.test(names.at(-1) ?? '')) return 'spam';
  return names.length === 1 && names[0]?.toUpperCase() === 'INBOX' ? 'inbox' : 'other';
}

/** The levels of a destination, on a system that has folders and no categories. */
export function levelsOf(destination: string): string[] {
  if (!isGmailCategory(destination)) return destination.split('/');
  const name = destination.replace('CATEGORY_', '');
  return [name.charAt(0) + name.slice(1).toLowerCase()];
}
