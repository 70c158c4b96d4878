import type { FraudType } from '@mailwarden/domain';
import { type Phrases, phrases } from './wording.ts';

/** The more specific come first. A change of bank details comes from suppliers, not colleagues. */
const topics: Record<Exclude<FraudType, 'banking'>, Phrases> = {
  giftCard: phrases({
    en: [
      /\b(?:gift ?cards?|e-?gifts?|vouchers?|(?:apple|amazon|steam|itunes|google play|prepaid|visa|ebay)\b.{0,12}\b(?:cards?|codes))\b/,
    ],
    fr: [
      /\b(?:(?:cartes?|cheques?|bons?)[- ](?:cadeaux?|d'achat)|coupons|recharges|transcash|neosurf|cartes (?:apple|amazon|prepayees))/,
    ],
    ja: [
      /ギフト|プリペイド|商品券|電子マネー|(?:apple|amazon|google|アップル|アマゾン).{0,8}カード/,
    ],
  }),
  tax: phrases({
    en: [
      /\b(?:w-?2s?|p60s?|1099s?|tax|ssns?|social security|(?:wage|earnings) (?:statements?|summar\w{1,3})|(?:employee|staff) (?:list|records|data))\b/,
    ],
    fr: [
      /\b(?:fisca(?:les?|ux)|impots?|liste (?:des salaries|du personnel)|securite sociale|prelevement a la source)/,
    ],
    ja: [/源泉徴収|マイナンバー|税務|年末調整|(?:従業員|社員)の?(?:名簿|リスト|一覧|情報)/],
  }),
  payroll: phrases({
    en: [
      /\b(?:direct deposit|pay ?(?:check|cheque|day|roll|run)|my (?:next )?(?:pay|salary|wages))\b/,
    ],
    fr: [/\b(?:salaire|paie|remuneration)\b/],
    ja: [/給[与料]|賞与/],
  }),
  lawyer: phrases({
    en: [/\b(?:lawyer|attorney|solicitor|counsel|acquisition|takeover)\b/],
    fr: [/\b(?:avocate?|maitre|acquisition|rachat)\b/],
    ja: [/弁護士|買収/],
  }),
  ceo: phrases({
    en: [
      /\b(?:wired?|ach|swift|transfers?|payments?|paid|invoices?|beneficiary|funds|balance|bank(?! holiday)|(?:pay|settle) (?:a|an|the|this)|aging report|receivables)\b/,
    ],
    fr: [
      /\b(?:virements?|paiements?|reglements?|regler|payer|factures?|acompte|fonds|banque|beneficiaire|solde|tresorerie)\b/,
    ],
    ja: [/送金|振り?込|支払|残高|前払|請求書|資金|口座/],
  }),
  initialContact: phrases({
    en: [
      /\b(?:favou?r|errand|task|assignment|discreet(?:ly)?|confidential(?:ly)?|urgent(?:ly)?|asap|whatsapp|your (?:cell|mobile|availability))\b/,
      /\b(?:(?:need|want|like) you to|need your|something (?:done|handled|for me)|(?:reply|respond|write back|get back to me|e-?mail me)\b.{0,25}\b(?:as soon|when you|once you|right away)|(?:when|once|as soon as) you (?:get|see|read|receive) this|at your desk|spare (?:me )?a)\b/,
    ],
    fr: [
      /\b(?:besoin de (?:vous|toi)|discret(?:ement|ion)|confidentiel(?:le)?|urgente?|whatsapp|repond(?:s|ez)[- ]moi|(?:ta|votre) disponibilite|des (?:reception|que (?:tu|vous) (?:as|avez|lis|lisez|vois|voyez)))/,
    ],
    ja: [
      /(?:見たら|読んだら|確認(?:したら|次第)).{0,10}(?:返信|連絡)|至急|急ぎ|頼み|内密|お願いが|対応して(?:ほしい|欲しい|もらいたい)|手伝って|出社して/,
    ],
  }),
};

/** The topic of each kind of fraud, in any wording. From an impostor, the topic alone is enough. */
export const fraudTopics = Object.entries(topics) as [FraudType, Phrases][];
