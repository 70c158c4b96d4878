import { createHash } from 'node:crypto';

// Each function returns the item of a given frequency rank, starting with the most common.

const commonWords =
  'Re: your the for meeting update order invoice new report and of project review weekly facture réunion votre commande rapport'.split(
    ' ',
  );
const commonJapanese = 'お知らせ ご確認 会議 請求書 について のお願い 注文 資料 報告 ご案内'.split(
  ' ',
);
const syllables =
  'ba be bri ca con da de dis el en fa for ga gi ha in jo ka la li lo ma men mi na no or pa per pro qui ra re ro sa se si sta ta ter ti tra un va ver wi'.split(
    ' ',
  );

/** Its rank puts it in about one subject in three hundred. */
export const uncommonWord = 'shipment';

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function nameAt(rank: number): string {
  const syllable = syllables[rank % syllables.length] ?? '';
  return rank < syllables.length
    ? syllable
    : syllable + nameAt(Math.floor(rank / syllables.length));
}

export function wordAt(rank: number): string {
  if (rank === 160) return uncommonWord;
  return commonWords[rank] ?? nameAt(rank + 30);
}

export function japaneseAt(rank: number): string {
  return (
    commonJapanese[rank] ??
    String.fromCharCode(0x4e00 + (rank % 1500), 0x5400 + ((rank * 7) % 1499))
  );
}

export function domainAt(rank: number): string {
  return `${nameAt(rank * 7 + 3000)}.example`;
}

export function recipientAt(rank: number): string {
  return `${nameAt(rank + 100)}.${nameAt(rank * 13 + 2500)}@company.example`;
}
