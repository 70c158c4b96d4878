import type { FraudType } from '@mailwarden/domain';
import { type Phrases, phrases } from './wording.ts';

const giftCard = phrases({
  en: [
    /\b(?:buy|purchas(?:e|ing)|get|pick up|need|grab|order|arrange|surprise|reward)\b.{0,90}\b(?:(?:e-?)?gift ?(?:cards?|certificates?|vouchers?)|(?:itunes|apple|amazon|google play|steam|razer gold|prepaid) (?:cards?|vouchers?))\b/,
    /\b(?:gift ?cards?|vouchers)\b.{0,160}\b(?:scratch|(?:send|text|email) (?:me )?(?:the |their )?(?:codes|pins|photos?|pictures?))/,
  ],
  fr: [
    /\b(?:achete[rsz]?|achat|prendre|prends|prenez|procurer|besoin|offrir|faut)\b.{0,90}\b(?:(?:cartes?|cheques?|bons?)[- ]cadeaux?|bons d'achat|(?:cartes|coupons?|recharges?|tickets) (?:pcs|transcash|neosurf|itunes|apple|amazon|google play|steam|prepayees))/,
    /\bcartes?[- ]cadeaux?\b.{0,160}\b(?:gratte[rz]?|les codes)/,
  ],
  ja: [
    /(?:ギフトカード|ギフト券|ギフトコード|プリペイドカード|商品券|電子マネー|(?:itunes|apple|google ?play) ?カード).{0,70}(?:購入|買っ|買い|用意|手配|番号を|コードを)/,
  ],
});

const payroll = phrases({
  en: [
    /\b(?:chang(?:e|ed|ing)|updat(?:e|ing)|switch(?:ed|ing)?|new|amend|redirect)\b.{0,70}\b(?:direct[- ]deposit|dd (?:info|details)|payroll (?:account|bank|details|information)|my (?:next )?(?:salary|pay ?check|pay ?cheque|wages|pay)\b)/,
    /\b(?:salary|pay ?check|wages|my pay|direct deposit)\b.{0,80}\b(?:(?:new|different|another) (?:bank|account|checking)|(?:be|get) (?:changed|updated))/,
    /\b(?:change|update|switched|changed|moved) (?:my )?bank.{0,120}\b(?:payroll|pay ?day|pay (?:run|date|period|cycle)|salary)/,
  ],
  fr: [
    /\b(?:salaire|paie|paye|remuneration)\b.{0,100}\b(?:nouve(?:au|l) (?:rib|compte|iban)|nouvelles coordonnees|autre compte)/,
    /\b(?:rib|iban|coordonnees bancaires|change de (?:banque|compte)|domiciliation bancaire|compte bancaire)\b.{0,140}\b(?:(?:mon|du|le) (?:prochain )?salaire|(?:ma|la) (?:prochaine )?pa[iy]e)\b/,
  ],
  ja: [
    /(?:給[与料]|賞与).{0,30}(?:振り?込み?先|口座).{0,30}(?:変更|変え|切り替)/,
    /(?:口座|銀行).{0,15}(?:変更|変え|新しく).{0,50}給[与料]/,
    /給[与料].{0,30}(?:新しい|別の|新)口座/,
  ],
});

const tax = phrases({
  en: [
    /\b(?:send|need|forward|e-?mail|compile|prepare|provide|share|pull|get me)\b.{0,90}\b(?:w-?2'?s?|1099s?|p60s?|p45s?|t4s?|tax (?:forms|statements|documents|records|slips)|wage and tax|social security numbers|ssns)\b/,
    /\b(?:w-?2s?|p60s)\b.{0,80}\b(?:all (?:our )?(?:employees|staff)|send)/,
  ],
  fr: [
    /\b(?:envo[iy]e[rsz]?|transmett?(?:re|ez|s)|besoin|faut|parvenir|adresse[rz]|prepare[rz]?)\b.{0,90}\b(?:(?:declarations?|attestations?|documents|releves|liasses?) fisca(?:les?|ux)|avis d'imposition|(?:bulletins|fiches) de (?:paie|salaire)|numeros de securite sociale|dsn\b)/,
  ],
  ja: [
    /(?:源泉徴収票|マイナンバー|給与支払報告書|年末調整|支払調書|扶養控除).{0,60}(?:送っ|送付|送信|お送り|共有して)/,
  ],
});

const lawyer = phrases({
  en: [
    /\b(?:lawyer|attorney|solicitor|barrister|counsel|law firm|legal (?:advis[eo]r|team))\b.{0,200}\b(?:confidential (?:matter|transaction|deal|payment)|acquisition|merger|payment|transfer|wire|settlement|escrow)/,
    /\b(?:acquisition|merger|settlement|confidential (?:matter|transaction|deal))\b.{0,200}\b(?:lawyer|attorney|solicitor|counsel|law firm)\b/,
  ],
  fr: [
    /\b(?:avocate?s?|cabinet juridique|conseil juridique|notaire|maitre)\b.{0,200}\b(?:confidentiel|acquisition|rachat|virement|reglement|sequestre)/,
    /\b(?:acquisition|rachat|opa|operation (?:financiere )?confidentielle)\b.{0,200}\b(?:avocate?|maitre|cabinet juridique|acompte|sequestre)\b/,
  ],
  ja: [
    /(?:弁護士|法律事務所).{0,120}(?:機密|極秘|内密|買収|送金|和解金|m&a)/,
    /(?:買収|m&a|極秘|機密).{0,120}(?:弁護士|法律事務所)/,
  ],
});

const banking = phrases({
  en: [
    /\b(?:new|updated?|changed?|revised|amended|alternat(?:iv)?e|different)\b.{0,25}\b(?:bank(?:ing)? (?:account|details|information|instructions)|(?:remittance|wire|wiring|ach|beneficiary) (?:details|information|instructions|account)|iban)\b/,
    /\b(?:bank(?:ing)?|remittance|remit-to|ach|wire|our payment) (?:account|details|information|instructions)\b.{0,40}\b(?:chang(?:ed?|ing)|updated|no longer)\b/,
    /\b(?:changed|switched|moved) (?:our )?banks?\b|\b(?:pay|remit|payments?|invoices?)\b.{0,80}\b(?:our|the|this) (?:new|other|subsidiary|alternative) account/,
  ],
  fr: [
    /\b(?:nouve(?:au|l) (?:rib|iban|compte bancaire)|nouvelles? (?:coordonnees|references|domiciliation) bancaires?|change(?:ment)? d(?:e |')(?:rib|iban|banque|etablissement bancaire|domiciliation|(?:nos )?coordonnees bancaires))/,
    /\b(?:coordonnees bancaires|rib|iban) (?:ont|a) (?:recemment )?(?:change|ete modifie)|\b(?:mise a jour|modification) de (?:nos coordonnees bancaires|notre rib)/,
    /\b(?:reglements?|regler|virements?|paiements?)\b.{0,80}\bnouveau compte/,
  ],
  ja: [
    /(?:振り?込み?先|振込口座|銀行口座|送金先|取引銀行|入金口座|支払い?先).{0,25}(?:変更|変わり|切り替)/,
    /口座が.{0,20}(?:使用でき|利用でき|使えな|凍結)/,
    /(?:新しい|新|別の)(?:振込)?口座.{0,25}(?:振り?込|送金|支払|入金)/,
  ],
});

const ceo = phrases({
  en: [
    /\b(?:make|process|send|arrange|initiate|need|urgent|set up|execute|release|handle|authori[sz]e)\b.{0,50}\b(?:wire|(?:bank|funds|international|swift|sepa) (?:transfer|payment)|a (?:vendor |supplier )?(?:payment|transfer) (?:of|to|for|today))\b/,
    /\b(?:urgent|immediate|same[- ]day|faster) (?:payment|transfer|wire)\b/,
    /\b(?:wire|transfer|pay|remit|send) (?:of )?(?:[$€£]|usd ?|eur ?|gbp ?)\d{1,3}[,.]?\d{3}/,
    /\b(?:pay|settle|process)\b.{0,40}\binvoice\b.{0,60}\b(?:today|immediately|right away|asap)|\b(?:payment|transfer|invoice)\b.{0,40}\b(?:go out|be (?:made|paid|sent|settled)) (?:today|this|before|immediately)/,
  ],
  fr: [
    /\b(?:effectue[rsz]?|faire|fais(?:es)?|faites|execute[rsz]?|procede[rsz]? a|lance[rsz]?|prepare[rsz]?|realise[rsz]?|passe[rsz]?|emettre|besoin)\b.{0,40}\b(?:virement|un (?:paiement|reglement|transfert))/,
    /\b(?:virement|paiement|reglement) (?:urgent|immediat|international|confidentiel)|\b(?:virement|paiement)\b.{0,40}\bdoit partir|\b(?:vire[rz]?|regle[rz]) (?:la somme de )?\d{1,3}[ .]?\d{3}/,
  ],
  ja: [
    /(?:至急|本日中|今日中|緊急|急ぎ|時まで).{0,40}(?:送金|振り?込|支払い?(?:を|処理))/,
    /(?:送金|振り?込み?)(?:の?(?:手続き?|手配|処理))?(?:を|して|んで|が).{0,12}(?:お願い|ください|ほしい|欲しい|もらえ|必要)/,
  ],
});

const initialContact = phrases({
  en: [
    /\bare you (?:currently |still )?(?:available|at your desk|around|in the office|free|there|busy)\b|\b(?:do you have|have you got|got) a (?:quick |free |spare )?(?:moment|minute|sec(?:ond)?)\b/,
    /\b(?:quick|small|urgent|discreet) (?:favou?r|task|errand|request)\b|\bneed (?:a favou?r|your (?:help|assistance) with something|you to (?:handle|do|run|take care of|complete) (?:something|a task|an errand))/,
    /\b(?:send|give|share|confirm|drop|text|reply with|what is|what's) (?:me )?your (?:personal |current |best )?(?:cell|mobile|whatsapp|phone number)|\blet me know (?:if|when|once) you(?:'re| are) (?:available|free|at your desk)/,
  ],
  fr: [
    /\b(?:etes[- ]vous|es[- ]tu|tu es|vous etes|seriez[- ]vous) (?:actuellement )?(?:dispo(?:nible)?|au bureau|la\b|joignable|a (?:ton|votre) (?:poste|bureau))|\b(?:un petit service|rendre un service|besoin de (?:ton|votre) aide)\b/,
    /\b(?:as[- ]tu|avez[- ]vous|auriez[- ]vous|aurais[- ]tu) (?:un (?:moment|instant)|(?:une|deux|quelques|cinq) minutes?)|\b(?:ton|votre) numero (?:de (?:portable|mobile)|whatsapp)|\b(?:tache|mission) a (?:te|vous) confier/,
  ],
  ja: [
    /(?:今|いま).{0,8}(?:お手すき|手が空|時間|席に|社内に|会社に|オフィスに|対応でき|対応可能)|(?:お願い|頼み|依頼)したい(?:こと|件|用件)が|在席(?:して|中)/,
    /line.{0,20}(?:グループ|qrコード|id).{0,30}(?:作成|作っ|送っ|返信|教え)|携帯(?:電話)?の?番号を.{0,10}(?:教え|送っ|返信)/,
  ],
});

/** What each kind of fraud asks for. The more specific come first, and the first match decides. */
export const fraudRequests: readonly (readonly [FraudType, Phrases])[] = [
  ['giftCard', giftCard],
  ['payroll', payroll],
  ['tax', tax],
  ['lawyer', lawyer],
  ['banking', banking],
  ['ceo', ceo],
  ['initialContact', initialContact],
];

/** Reasons given for not checking with anyone. A footer's "this is confidential" does not match. */
export const secrecy = phrases({
  en: [
    /\bkeep (?:this|it|the matter)(?: matter)? (?:strictly )?(?:confidential|between us|quiet|to yourself|private|a surprise)\b|\b(?:utmost|absolute|your) discretion\b/,
    /\b(?:can't|cannot|unable to|can not) (?:talk|speak|take (?:any )?calls|be reached)\b|\b(?:do not|don't|must not|may not|not to|no need to) (?:tell|discuss|call|mention|involve|inform|phone)\b/,
    /\b(?:by|via|through) e-?mail only\b|\bonly (?:by|via|through) e-?mail\b|\b(?:no ?one|nobody) else\b|\bphone(?:s| lines?)? (?:is|are) (?:currently )?(?:down|out)/,
  ],
  fr: [
    /\bn'en parle[sz]? (?:a personne|pas)|\bn'en parler a personne|\b(?:reste[rz]?|garde[rz]?)(?: cela| ca)? (?:strictement )?(?:confidentiel(?:le)?|entre nous|discrete?|pour (?:toi|vous))/,
    /\b(?:pas joignable|injoignable|(?:grande|totale|absolue|votre|ta) discretion|ne communiquez qu|ne (?:m'|nous )appele[sz] pas|ne peux pas (?:parler|telephoner|prendre d'appels?))|\b(?:uniquement|exclusivement) par (?:e-?mail|mail|courriel)|\bpar (?:e-?mail|mail|courriel) uniquement/,
  ],
  ja: [
    /内密に|内緒|他言(?:は)?無用|[口他][外言](?:は)?(?:しない|せず|禁止)|電話(?:に|が)?は?(?:出られ|でき(?:ない|ません)|控え|ご遠慮)|誰にも(?:言わ|話さ)|(?:話さ|伝え|共有し)ないで|メール(?:で)?のみ/,
  ],
});

export const urgency = phrases({
  en: [
    /\b(?:urgent(?:ly)?|immediate(?:ly)?|asap|right away|time[- ](?:sensitive|critical)|without delay|(?:by|before) (?:the )?(?:end|close) of (?:the )?(?:day|business)|within the (?:next )?hour|today|this (?:morning|afternoon))\b/,
  ],
  fr: [
    /\b(?:urgente?|urgence|immediat(?:ement)?|au plus vite|sans delai|aujourd'hui|dans la journee|ce jour|ce matin|avant ce soir|des a present|imperativement)\b/,
  ],
  ja: [/至急|緊急|本日中|今日中|早急|直ちに|急ぎ|本日\d{1,2}時/],
});

/** Why the usual account can supposedly not be paid. An honest firm merely changes its bank. */
export const accountExcuse = phrases({
  en: [
    /\baccount\b.{0,50}\b(?:under(?:going)? (?:an? )?(?:\w{1,12} )?(?:audit|review|investigation)|frozen|on hold|being audited|(?:cannot|can't|unable to|no longer) (?:receive|accept))/,
    /\bdue to (?:an? |our )?(?:\w{1,12} )?audit\b/,
  ],
  fr: [
    /\bcompte\b.{0,50}\b(?:audit|gele|bloque|indisponible|cloture|ne peut plus recevoir)|\b(?:suite a|raison d')\s?un (?:audit|controle)|\baffacturage/,
  ],
  ja: [/口座.{0,25}(?:監査|凍結|使用でき|利用でき|使えな)|(?:監査|税務調査).{0,30}口座/],
});

/** Executive titles, as they appear in a sender's name. */
export const executiveTitle = phrases({
  en: [
    /\b(?:ceo|cfo|coo|president|chair(?:man|woman)|managing director|chief (?:executive|financial)|executive (?:director|office))\b/,
  ],
  fr: [/\b(?:pdg|presidente?|direct(?:eur|rice|ion) (?:generale?|financiere?))\b/],
  ja: [/社長|代表取締役|会長|専務|常務/],
});
