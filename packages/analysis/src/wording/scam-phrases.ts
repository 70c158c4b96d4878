import type { ReasonCode } from '@mailwarden/domain';
import { type Phrases, phrases } from './wording.ts';

/** A scam script in three steps. Honest mail sometimes has one of them. */
export interface Scheme {
  code: Extract<ReasonCode, `${string}Offer` | 'extortion' | 'callBackInvoice' | 'falseSummons'>;
  hook: Phrases;
  stake: Phrases;
  demand: Phrases;
}

const privateChannel = {
  en: /\b(?:whatsapp|telegram|signal app)\b/,
  fr: /\b(?:whatsapp|telegram)\b/,
  ja: /line(?:で|の|を|に|へ|追加|登録|グループ| ?id)|テレグラム|友だち追加/,
};

export const advanceFee: Scheme = {
  code: 'advanceFeeOffer',
  hook: phrases({
    en: [
      /\b(?:inheritance|next[- ]of[- ]kin|unclaimed (?:funds?|estate|deposit)|lott(?:ery|o)|you(?: have|'ve) (?:won|been (?:selected|chosen) (?:as|to receive))|compensation (?:fund|payment)|victims? compensation|(?:approved|named|listed) as (?:a|the) beneficiary|giving away my|lonely heart|money for (?:the|a|my) (?:ticket|visa|flight)|(?:my|the|our) (?:late|deceased) (?:husband|father|client|customer|mr))\b/,
      /\b(?:(?:foreign|reliable|trustworthy) (?:partner|account|person)|over[- ]?invoiced|trunk box|consignment box|dormant account|atm card|donat(?:e|ion of) .{0,30}\bto you|terminal(?:ly)? (?:ill|cancer)|i am a widow|months to live|entrust\b.{0,40}\bto you|(?:died|passed away) (?:without|leaving|intestate)|(?:same|share (?:a|the|your)) (?:last name|surname)|lucky winners?|won the .{0,20}jackpot|gold (?:bars|dust)|(?:move|transfer|repatriate) (?:these|the|this) funds)/,
    ],
    fr: [
      /\b(?:heritage|heritier|loterie|tombola|vous avez (?:gagne|ete (?:tire|selectionne|choisi))|heureux gagnant|fonds (?:non reclames|d'indemnisation)|(?:mon|feu mon) (?:defunt|mari decede|client decede)|faire (?:un )?don de|leguer|phase terminale|atteinte? d'un cancer|je suis (?:une )?veuve|decede sans|meme nom (?:de famille )?que vous|tir(?:age|ee?) au sort|notification de gain|(?:j'accorde|j'octroie) des prets)/,
    ],
    ja: [
      /遺産|相続人|当選(?:しました|されました|金|者に|おめでとう)|宝くじ|支援金|給付金|余命|受け取って(?:いただ|ほしい|欲しい)|譲り(?:たい|します)/,
    ],
  }),
  stake: phrases({
    en: [
      /\b\d[\d.,]{0,6} ?millions?\b|\bmillions? (?:\w{1,10} ){0,5}(?:dollars|pounds|euros)|[$€£] ?\d[\d.]{0,4} ?m\b/,
      /(?:[$€£]|usd|gbp|eur) ?\d{3}[,. ]\d{3}\b|\b\d{1,3}(?:[,. ]\d{3}){2}\b/,
    ],
    fr: [/\bmillions? (?:d'euros|de dollars)|\b\d{3}[,. ]000 ?(?:€|euros|usd|dollars)/],
    ja: [/\d億|\d{3}万(?:円|ドル)|\d,\d{3}万/],
  }),
  demand: phrases({
    en: [
      /\b(?:processing|transfer|release|clearance|handling|administrative|courier|insurance|activation|delivery|moving) (?:fees?|charges?)\b|\bcontact\b.{0,40}\bwith your\b|\bwestern union|\bclaims? (?:agent|officer)\b|\bmy (?:lawyer|attorney|barrister|diplomat)\b|\b(?:reply|get back to me|contact me)\b.{0,20}\b(?:for (?:more|further) (?:details|information)|if you are interested)|\b[456]0[/:][456]0\b/,
      /\b(?:send|provide|reply with|forward|furnish)\b.{0,60}\b(?:full names?|bank(?:ing)? (?:account|details)|passport|fax numbers?)\b|\b\d{2} ?% (?:of the (?:total|funds?|money|sum)|for you|will be (?:for )?you)/,
    ],
    fr: [
      /\bfrais (?:de (?:dossier|transfert|deblocage|notaire)|administratifs)|\b(?:envoye[rz]|communique[rz]|transmett(?:re|ez)|fourni(?:r|ssez))\b.{0,60}\b(?:nom complet|coordonnees|passeport|piece d'identite)|\b(?:contacte[rz]|ecri(?:re|vez) a) (?:mon|notre) (?:notaire|avocat|huissier)/,
    ],
    ja: [
      /(?:手数料|手続き?費用|保証金).{0,30}(?:振り?込|支払|必要|負担)|口座(?:番号|情報).{0,25}(?:返信|お知らせ|送|教え)/,
    ],
  }),
};

const extortion: Scheme = {
  code: 'extortion',
  hook: phrases({
    en: [
      /\bi(?: have|'ve)? (?:hacked|(?:recorded|filmed) you|(?:got|broke|broken) into your|been (?:watching|monitoring) you|(?:gained|got|have) (?:full )?access to your|installed (?:an? )?(?:\w{1,10} )?(?:trojan|spyware|malware|pegasus))|\b(?:filmed|recorded) you\b|\b(?:video|footage|recording) of you\b|\byour (?:web ?cam|(?:device|computer|network|website) (?:was|has been) (?:hacked|infected|compromised))|\bwe(?: have|'ve) (?:hacked|breached|stolen|extracted)/,
    ],
    fr: [
      /\b(?:j'ai|nous avons) (?:pirate|installe un (?:logiciel espion|cheval|virus)|(?:eu |obtenu )?acces a (?:votre|vos|ton))|\b(?:votre|ta) (?:webcam|camera)|\bje vous ai filme/,
    ],
    ja: [/ハッキング|ハッカー|トロイの木馬|スパイウェア|(?:ウェブ|web)?カメラ.{0,20}(?:録画|撮影)/],
  }),
  stake: phrases({
    en: [
      /\b(?:send|share|release|publish|leak|sent|go(?:es)?)\b.{0,70}\b(?:your (?:contacts|friends|family|colleagues)|everyone you know|publicly|dark web)|\b(?:adult|porn) (?:web)?sites?/,
    ],
    fr: [
      /\b(?:a|tous) (?:vos|tes) (?:contacts|proches|amis|collegues)|\bsites? (?:pour adultes|porno)/,
    ],
    ja: [/(?:連絡先|家族|友人|同僚|知人).{0,25}(?:送|公開|ばら)|アダルトサイト/],
  }),
  demand: phrases({
    en: [/\b(?:bitcoins?|btc|monero|litecoin|usdt)\b/],
    fr: [/\bcryptomonnaie/],
    ja: [/ビットコイン|仮想通貨|暗号資産/],
  }),
};

const callBack: Scheme = {
  code: 'callBackInvoice',
  hook: phrases({
    en: [
      /\b(?:geek squad|norton|mcafee|lifelock|antivirus|paypal|coinbase|(?:protection|tech|security|support) (?:plan|subscription)|auto-?renew(?:al|ed)|has (?:been )?renewed)\b/,
    ],
    fr: [
      /\b(?:pack|abonnement) (?:de )?(?:securite|protection)|\b(?:renouvele|reconduit) automatiquement/,
    ],
    ja: [/ノートン|マカフィー|ウイルス対策|セキュリティソフト|有料(?:サイト|動画|コンテンツ)/],
  }),
  stake: phrases({
    en: [
      /\b(?:(?:auto-?)?renew(?:ed|al)|charged|debited|deducted|purchase|payment|order)\b.{0,90}[$€£] ?\d{3}|[$€£] ?\d{3}.{0,60}\b(?:charged|debited|deducted)/,
    ],
    fr: [
      /\b(?:renouvele|reconduit|debite|preleve).{0,90}\d{3}(?:,\d\d)? ?(?:€|eur)|\d{3}(?:,\d\d)? ?(?:€|eur).{0,60}\b(?:debite|preleve)/,
    ],
    ja: [
      /(?:更新|請求|引き落と|未納|未払).{0,50}\d{2},?\d{3}円|\d{2},?\d{3}円.{0,30}(?:請求|引き落と)/,
    ],
  }),
  demand: phrases({
    en: [
      /\b(?:cancel|refund|dispute|(?:not|n't) (?:authori[sz]e|make|recogni[sz]e|approve|place|order)|wasn't you).{0,110}\b(?:call|phone|helpline|toll[- ]free|reach us|contact).{0,60}\d{3}[ ).-]{1,2}\d{3}|\bcall\b.{0,50}\d{3}[ ).-]{1,2}\d{3}.{0,60}\b(?:cancel|refund|dispute)/,
    ],
    fr: [
      /\b(?:annul|rembours|contest|pas a l'origine).{0,110}\b(?:appele[rz]|contacte[rz]|compose[rz]).{0,60}\d\d[ .]\d\d[ .]\d\d/,
    ],
    ja: [/(?:解約|キャンセル|返金|心当たり|退会).{0,70}\d{2,4}-\d{3,4}-\d{3,4}/],
  }),
};

const investment: Scheme = {
  code: 'investmentOffer',
  hook: phrases({
    en: [
      /\b(?:guaranteed? (?:\w{1,10} )?(?:returns?|profits?|\d{1,3} ?%)|(?:returns?|profits?) (?:are |is )?guaranteed|double your (?:money|bitcoin|btc|investment|crypto)|\d{1,3} ?% (?:daily|weekly|(?:return|profit)s? (?:per|a|every|each) (?:day|week|month))|recover your (?:lost|stolen)|turn(?:s|ed)? [$€£][\d,]{2,7} into|(?:no|zero) (?:losses|risk)|\d{2,4}x (?:returns?|gains)|crypto giveaway)/,
    ],
    fr: [
      /\b(?:rendements?|gains|profits?|benefices)\b.{0,30}\bgarantis?|\bdouble[rz] (?:votre|vos) (?:capital|argent|mise|bitcoins?)|\b\d{1,3} ?% par (?:jour|semaine|mois)/,
    ],
    ja: [
      /元本保証|(?:月利|日利) ?\d|必ず(?:儲か|上がる|利益)|資[産金]が\d{1,3}倍|\d{1,3}倍になる|急騰.{0,4}銘柄|勝率\d{2,3}%/,
    ],
  }),
  stake: phrases({
    en: [/\b(?:crypto(?:currency)?|bitcoin|btc|usdt|forex|trading|mining)\b/],
    fr: [/\b(?:crypto(?:monnaies?)?|placement|livret)\b/],
    ja: [/仮想通貨|暗号資産|ビットコイン|fx|自動売買|未公開株|銘柄|投資/],
  }),
  demand: phrases({
    en: [
      privateChannel.en,
      /\b(?:minimum|initial) (?:deposit|investment)|\b(?:deposit|send) (?:just |only )?(?:[$€£]\d|[\d.]{1,6} ?(?:btc|eth))/,
    ],
    fr: [privateChannel.fr, /\b(?:depot|versement) (?:minimum|initial)|\b(?:deposez|versez)\b/],
    ja: [privateChannel.ja, /入金(?:する|して|ください)/],
  }),
};

const job: Scheme = {
  code: 'jobOffer',
  hook: phrases({
    en: [
      /\b(?:(?:part[- ]time|remote|online|work[- ]from[- ]home) (?:\w{1,10} )?(?:job|position|work|assistant|role)|(?:mystery|secret) shopper|payment processing agent|(?:saw|found|reviewed) your (?:cv|resume|profile)|(?:rat(?:e|ing)|review(?:ing)?|lik(?:e|ing)) (?:products|hotels|videos|apps))\b/,
    ],
    fr: [
      /\b(?:(?:travail|emploi|job|poste) (?:a domicile|a temps partiel|en ligne|a distance)|client mystere|complement de revenus?)/,
    ],
    ja: [/副業|在宅(?:ワーク|バイト)|高額バイト/],
  }),
  stake: phrases({
    en: [/[$€£] ?\d{3,4}\+? ?(?:\/|per |a |each )?(?:day|daily|week(?:ly)?)\b/],
    fr: [/\d{3} ?(?:€|euros) (?:par|\/) ?(?:jour|semaine)/],
    ja: [/(?:日給|日収|1日).{0,12}(?:\d万|\d{2},?000)|月(?:収)?\d{2,3}万/],
  }),
  demand: phrases({
    en: [
      privateChannel.en,
      /\b(?:registration|starter kit|training) fee|\b(?:deposit|cash) (?:the|a) che(?:ck|que)|\bpersonal (?:e-?mail|bank account)/,
    ],
    fr: [privateChannel.fr, /\bfrais d'inscription|\b(?:reexpedier|encaisser)\b/],
    ja: [privateChannel.ja, /登録料|初期費用/],
  }),
};

const summons: Scheme = {
  code: 'falseSummons',
  hook: phrases({
    en: [
      /\b(?:arrest warrant|warrant for your arrest|child pornography|court summons|legal proceedings against you)/,
    ],
    fr: [
      /\b(?:pedo-?pornographi|brigade (?:de protection )?des mineurs|convocation (?:judiciaire|en justice)|cyber-?infiltration)/,
    ],
    ja: [/訴訟.{0,6}(?:最終|告知|通知)|逮捕状|法的(?:手続き|措置)に移行/],
  }),
  stake: phrases({
    en: [/\b(?:be arrested|prosecut|interpol|europol|sex offender)/],
    fr: [/\b(?:mandat d'arret|arrestation|interpol|europol|delinquants? sexuels?)/],
    ja: [/差し?押さ?え|身柄|強制執行/],
  }),
  demand: phrases({
    en: [/\b(?:reply|respond|pay)\b.{0,60}\bwithin \d\d hours/],
    fr: [/\b(?:justifications?|repond\w{1,3}|reponse)\b.{0,80}\b(?:48|72) ?h/],
    ja: [/(?:本日中|時間以内|至急).{0,20}(?:連絡|電話|支払)/],
  }),
};

export const schemes: readonly Scheme[] = [
  advanceFee,
  extortion,
  callBack,
  investment,
  job,
  summons,
];
