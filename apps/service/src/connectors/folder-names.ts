import type { FolderRole } from '@mailwarden/contracts';
import { isGmailCategory } from '@mailwarden/domain';

// The folder names that mail systems and clients use in English, French and Japanese.
const spam = /^(spam|junk( e-?mail)?|bulk mail|(courrier )?indésirables?|pourriels?|迷惑メール)$/i;
const trash =
  /^(trash|bin|deleted (items|messages)|corbeille|éléments supprimés|ゴミ箱|ごみ箱|削除済みアイテム)$/i;
const outgoing =
  /^(sent( items| mail| messages)?|outbox|drafts|templates|(éléments |messages )?envoyés|brouillons|送信済み(アイテム|メール|トレイ)?|下書き)$/i;

/**
 * The names in other languages. They count only at the top level, where mail programs put these
 * folders, since a word of one language may be an ordinary folder's name in another.
 */
const topLevelNames = {
  outgoing: [
    /^(gesendet|gesendete (elemente|objekte|nachrichten)|entwürfe|postausgang)$/i,
    /^((elementos |itens )?enviad[oa]s|borradores|rascunhos|(posta )?inviata|inviati|bozze)$/i,
    /^(verzonden( items| berichten)?|concepten|skickat|sendt|utkast|kladder|lähetetyt|luonnokset)$/i,
    /^((elementy )?wysłane|kopie robocze|wersje robocze|odeslaná pošta|odeslané|koncepty)$/i,
    /^(gönderilmiş öğeler|taslaklar|отправленные|черновики|надіслані|чернетки)$/i,
    /^(已发送(邮件)?|寄件備份|草稿[箱匣]?|보낸 ?편지함|임시 ?보관함)$/,
  ],
  trash: [
    /^(papierkorb|gelöschte (elemente|objekte)|papelera|elementos eliminados|lixeira|itens excluídos)$/i,
    /^(cestino|posta eliminata|prullenbak|verwijderde items|papperskorg(en)?|papirkurv|roskakori)$/i,
    /^(kosz|elementy usunięte|koš|odstraněná pošta|çöp kutusu|silinmiş öğeler)$/i,
    /^(корзина|удал[её]нные|кошик|已删除(邮件)?|垃圾桶|휴지통|지운 ?편지함)$/i,
  ],
  spam: [
    /^(junk-e-mail|spamverdacht|correo no deseado|lixo eletr[ôó]nico|posta indesiderata)$/i,
    /^(ongewenste e-mail|skräppost|søppelpost|uønsket (e-?mail|post)|roskaposti|wiadomości-śmieci)$/i,
    /^(nevyžádaná pošta|спам|нежелательная почта|垃圾[邮郵]件|스팸 ?편지함|정크 메일)$/i,
  ],
};

/** A folder's role, judged by the names of its levels. Null for sent mail and drafts. */
export function roleByName(levels: string[]): FolderRole | null {
  const names = levels.map((name) => name.normalize());
  const isTop = (kind: keyof typeof topLevelNames): boolean =>
    topLevelNames[kind].some((pattern) => pattern.test(names[0] ?? ''));
  if (isTop('outgoing') || names.some((name) => outgoing.test(name))) return null;
  if (isTop('trash') || names.some((name) => trash.test(name))) return 'trash';
  if ((names.length === 1 && isTop('spam')) || spam.test(names.at(-1) ?? '')) return 'spam';
  return names.length === 1 && names[0]?.toUpperCase() === 'INBOX' ? 'inbox' : 'other';
}

/** The levels of a destination, on a system that has folders and no categories. */
export function levelsOf(destination: string): string[] {
  if (!isGmailCategory(destination)) return destination.split('/');
  const name = destination.replace('CATEGORY_', '');
  return [name.charAt(0) + name.slice(1).toLowerCase()];
}
