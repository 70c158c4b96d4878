import type { FraudType } from '@mailwarden/validation';
import { phrases } from './wording.ts';

/** What each kind of fraud asks for. The more specific come first, and the first match decides. */
export const fraudRequests: readonly (readonly [FraudType, RegExp])[] = [
  [
    'giftCard',
    phrases(
      /\b(?:buy|purchase|get|pick up|need|grab)\b.{0,60}\b(?:gift|itunes|google play|steam) ?cards?\b/,
      /\b(?:achete[rz]?|prendre|besoin)\b.{0,60}\b(?:cartes?[- ]cadeaux?|coupons? (?:pcs|transcash))/,
      /(?:ギフトカード|ギフト券|プリペイドカード).{0,30}(?:購入|買っ|用意)/,
    ),
  ],
  [
    'payroll',
    phrases(
      /\b(?:change|update|switch)\b.{0,40}\b(?:direct deposit|payroll (?:account|details|information))/,
      /\b(?:salary|paycheck|my pay)\b.{0,60}\bnew (?:bank )?account/,
      /\b(?:salaire|paie)\b.{0,80}\b(?:nouveau (?:rib|compte|iban)|nouvelles coordonnees)/,
      /\b(?:rib|iban|coordonnees bancaires)\b.{0,80}\b(?:mon (?:prochain )?salaire|ma (?:prochaine )?paie)/,
      /給[与料].{0,20}(?:振込先|口座).{0,20}変更/,
    ),
  ],
  [
    'tax',
    phrases(
      /\b(?:send|need|forward|email)\b.{0,60}\b(?:w-?2s?|p60s?|tax (?:forms|statements)|wage and tax)\b/,
      /\b(?:envo[iy]e[rz]?|transmett?(?:re|ez|s))\b.{0,60}\b(?:(?:declarations?|attestations?|documents) fisca(?:les?|ux)|avis d'imposition)/,
      /(?:源泉徴収票|マイナンバー).{0,30}(?:送っ|送付|送信)/,
    ),
  ],
  [
    'lawyer',
    phrases(
      /\b(?:lawyer|attorney|solicitor|legal counsel|law firm)\b.{0,120}\b(?:confidential|acquisition|payment|transfer|settlement)/,
      /\b(?:avocate?|cabinet juridique)\b.{0,120}\b(?:confidentiel|acquisition|virement|reglement)/,
      /(?:弁護士|法律事務所).{0,60}(?:機密|極秘|内密|買収|送金)/,
    ),
  ],
  [
    'banking',
    phrases(
      /\b(?:new|updated?|changed?)\b.{0,20}\b(?:bank(?:ing)? (?:account|details|information)|iban)\b/,
      /\bbank(?:ing)? (?:account|details|information)\b.{0,20}\bchanged\b/,
      /\b(?:nouveau (?:rib|iban)|nouvelles coordonnees bancaires|changement de (?:rib|banque|coordonnees bancaires))/,
      /\bcoordonnees bancaires ont change/,
      /(?:振込先|振込口座|銀行口座|送金先).{0,20}変更/,
    ),
  ],
  [
    'ceo',
    phrases(
      /\b(?:make|process|send|arrange|initiate|need|urgent)\b.{0,40}\b(?:wire|(?:bank|funds) transfer)\b/,
      /\b(?:urgent|immediate|same-day) (?:payment|transfer)\b/,
      /\b(?:wire|transfer) (?:[$€£]|usd |eur |gbp )\d[\d,.]{0,12}/,
      /\b(?:effectue[rz]?|faire|fais|faites|executer?|proceder a)\b.{0,30}\bvirement|\bvirement urgent/,
      /(?:至急|本日中|今日中|緊急).{0,30}(?:送金|振り?込)/,
    ),
  ],
  [
    'initialContact',
    phrases(
      /\bare you (?:available|at your desk|around|in the office)\b/,
      /\b(?:quick|small) (?:favou?r|task)\b|\bsend me your (?:cell|mobile|whatsapp)\b/,
      /\b(?:etes[- ]vous|es[- ]tu) (?:disponible|au bureau)|\bun petit service\b/,
      /(?:今|いま).{0,6}(?:お手すき|お時間|席に|社内に)|お願いしたいことが/,
    ),
  ],
];

/** Reasons given for not checking with anyone. */
export const secrecy = phrases(
  /\bkeep (?:this|it) (?:strictly )?(?:confidential|between us|quiet)\b/,
  /\b(?:can't|cannot) (?:talk|take calls)\b|\b(?:do not|don't) (?:tell|discuss|call)\b/,
  /\bn'en parle[sz]? (?:a personne|pas)|\brester? (?:strictement )?(?:confidentiel(?:le)?|entre nous)|\bpas joignable/,
  /内密に|他言無用|口外しない|電話に(?:は)?出られ/,
);
