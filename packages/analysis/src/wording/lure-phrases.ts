import { phrases } from './wording.ts';

/** A demand to sign in or pay on a page, or the threat that goes with it. */
export const credentialLure = phrases(
  /\b(?:verify|confirm|validate|update|restore|reactivate|unlock) your (?:\w{1,15} )?(?:account|identity|password|mailbox|credentials|payment|billing|card)\b/,
  /\b(?:account|mailbox|access)\b.{0,30}\b(?:suspended|locked|limited|disabled|deactivated)\b/,
  /\bpassword (?:will expire|expires|has expired)\b|\bunusual (?:sign-in|activity)\b/,
  /\b(?:sign|log) ?in to (?:view|review|keep|release|restore)\b/,
  /\b(?:verifie[rz]|confirme[rz]|valide[rz]|reactive[rz]|mett(?:re|ez) a jour) (?:votre|vos) (?:compte|identite|mot de passe|identifiants|informations|coordonnees)/,
  /\b(?:compte|acces|messagerie)\b.{0,30}\b(?:suspendue?|bloquee?|desactivee?)\b|\bmot de passe (?:expire|a expire)/,
  /(?:アカウント|カード|ご利用).{0,20}(?:停止|ロック|制限)|本人確認|パスワードの有効期限/,
  /(?:支払い?|アカウント|カード)(?:情報|方法).{0,10}(?:更新|確認)/,
);

/** The three steps of advance-fee fraud. */
export const advanceFee = {
  windfall: phrases(
    /\b(?:inheritance|next of kin|unclaimed funds?|lottery|you(?: have|'ve) won|compensation fund|my late (?:husband|father|client))\b/,
    /\b(?:heritage de|loterie|vous avez gagne|fonds non reclames|mon defunt)\b/,
    /遺産|当選(?:しました|されました|金)|宝くじ/,
  ),
  fortune: phrases(
    /\b\d[\d.,]{0,6} ?millions?\b|\bmillions? (?:dollars|pounds|euros|d'euros|de dollars)/,
    /[$€£] ?\d{3}[,. ]\d{3}\b|\b\d{1,3}(?:[,. ]\d{3}){2}\b|\b\d{3}[,. ]000 ?(?:€|euros|usd|dollars)/,
    /\d億円|\d{3}万円|\d,\d{3}万円/,
  ),
  price: phrases(
    /\b(?:processing|transfer|release|clearance|handling|administrative) fees?\b|\bclaims? agent\b/,
    /\b(?:send|provide|reply with|forward)\b.{0,40}\b(?:full name|bank (?:account|details)|passport)\b/,
    /\bfrais de (?:dossier|transfert|deblocage)|\b(?:envoyez|communiquez)\b.{0,40}\b(?:nom complet|coordonnees bancaires|passeport)/,
    /手数料.{0,20}(?:振り?込|支払)|口座番号.{0,20}(?:返信|お知らせ|送)/,
  ),
};

/** Independent traits of spam. Honest marketing has one now and then. */
export const spamTraits = [
  phrases(
    /\b(?:viagra|cialis|online casino|free spins|replica watches|diet pills|miracle (?:cure|pill)|hot singles)\b/,
    /\b(?:casino en ligne|tours gratuits|pilules? miracles?)\b/,
    /オンラインカジノ|出会い系|精力剤|ブランドコピー/,
  ),
  phrases(
    /\b(?:make money (?:fast|online|from home)|get rich|double your (?:money|bitcoin)|guaranteed (?:income|returns|profits?|winnings)|lose \d{1,3} ?(?:kg|lbs|pounds))\b/,
    /\b(?:argent facile|devenez riche|(?:revenus|gains) garantis|perdez \d{1,3} ?(?:kg|kilos))/,
    /必ず(?:儲か|稼げ|痩せ)|誰でも簡単に稼|不労所得/,
  ),
  phrases(
    /\b(?:no prescription|no credit check|this is not spam|100% (?:free|guaranteed))\b/,
    /\b(?:sans ordonnance|sans justificatif|ceci n'est pas un spam|100 ?% (?:gratuit|garanti))/,
    /処方箋不要|審査なし|完全無料/,
  ),
  phrases(
    /\b(?:act now|once in a lifetime|don't delete)\b|!!!|\$\$\$/,
    /\bagissez (?:vite|maintenant)/,
    /今すぐクリック/,
  ),
];
