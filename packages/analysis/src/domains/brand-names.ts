import { foldText } from '@mailwarden/validation';
import { type Brand, brands } from './brand-list.ts';
import { skeleton } from './skeleton.ts';

/** Words that dress up a name without making it another, as "Valley Dental" would. */
const genericWords = new Set(
  `365 account accounts admin alert alerts assistance bank banking billing business care center
  centre client clients co colis com compte customer de delivery department desk drive equipe
  espace express facturation fr fraud gouv help helpdesk hr id inc info it jp l livraison mail
  member no noreply notice notification notifications office official online parcel payroll portal
  prevention prime protection refund refunds reply rh secure securite security service services
  sign signature suivi support team the verification via wallet workspace informatique`.split(
    /\s+/,
  ),
);
const genericJapanese =
  /株式会社|カスタマー|サポート|サービス|センター|セキュリティ|カード|銀行|市場|事務局|プライム|公式|お客様|お知らせ|証券/g;

/** How a sender's name looks without its generic words: "PayPa1 Support" is "PayPal". */
export function essence(name: string): string {
  const words = foldText(name)
    .replace(genericJapanese, ' ')
    .replace('office 365', 'office365')
    .split(/[^\p{L}\p{M}\d]+/u);
  return skeleton(words.filter((word) => !genericWords.has(word)).join(''));
}

const byEssence = new Map(
  brands.flatMap((brand) => brand.names.map((name) => [essence(name), brand] as const)),
);

export function brandNamed(name: string): Brand | undefined {
  return byEssence.get(essence(name));
}

/** These are ordinary words too. */
const ambiguous = new Set(['chase', 'meta', 'outlook', 'ups']);
const byName = new Map(
  brands.flatMap((brand) => brand.names.map((name) => [foldText(name), brand] as const)),
);
const anyName = [...byName.keys()].filter((name) => !ambiguous.has(name)).join('|');
const mention = new RegExp(`(?<![a-z])(?:${anyName.replaceAll('.', '\\.')})(?![a-z])`);

export function brandMentionedIn(text: string): Brand | undefined {
  return byName.get(mention.exec(foldText(text))?.[0] ?? '');
}
