import { phrases } from './wording.ts';

/** A demand to sign in, pay or give details on a page, or the pretext for it. */
export const credentialLure = phrases({
  en: [
    /\b(?:verify|confirm|validate|update|restore|re-?activate|unlock|secure|re-?enter|review|renew|re-?validate|synchroni[sz]e) your (?:[\w-]{1,15} ){0,2}(?:account|identity|password|mailbox|credentials|payment|billing|card|wallet|login|details|information|address|access|membership)\b/,
    /\b(?:account|mailbox|access|card|wallet|membership|subscription)\b.{0,40}\b(?:suspended|locked|limited|restricted|disabled|deactivated|on hold|compromised)\b/,
    /\bpassword\b.{0,50}\bexpir(?:e|es|ed|y)\b|\b(?:unusual|suspicious|unauthori[sz]ed|unrecogni[sz]ed) (?:sign-?in|log-?in|activity|transaction|access|device)/,
    /\b(?:sign|log)[ -]?in (?:with your|using your|to (?:view|review|keep|release|restore|access|read|listen|confirm|verify|open|continue))\b|\b(?:enter|provide) your (?:\w{1,12} )?(?:password|credentials|card|(?:recovery|seed) phrase)|\bconnect your wallet|\b(?:use|using|with) your (?:work|company|corporate|office|e-?mail) (?:e-?mail|login|account|credentials|password)|\btheir company login|\b(?:recovery|seed) phrase/,
    /\b(?:shared|sent you) (?:an? |the )?(?:\w{1,12} )?(?:document|file|folder|fax)\b|\b(?:review (?:and|&) sign|view (?:the )?(?:secure|shared|completed|encrypted) (?:document|message|file)|new (?:voice ?mail|voice message|fax))/,
    /\b(?:re-?delivery|customs|shipping|delivery|toll) (?:fee|charge|dut(?:y|ies))\b.{0,60}\b(?:unpaid|due|required|outstanding|pay)|\b(?:pay|unpaid|outstanding)\b.{0,40}\b(?:re-?delivery|customs|toll)|\b(?:parcel|package|shipment)\b.{0,50}\b(?:on hold|held|could not be delivered|incomplete address)/,
    /\b(?:tax (?:refund|rebate)|claim your (?:refund|reward|airdrop)|eligible for a refund)|\b(?:mfa|2fa|multi-?factor|two-factor|authenticator)\b.{0,60}\b(?:expire|re-?enrol|re-?authenticat|re-?regist|update)|\bscan the qr\b/,
  ],
  fr: [
    /\b(?:verifie[rz]|confirme[rz]|valide[rz]|reactive[rz]|actualise[rz]|renouvele[rz]|debloque[rz]|securise[rz]|regularise[rz]|saisi(?:r|ssez)|renseigne[rz]|mett(?:re|ez) a jour|mise a jour de) (?:votre|vos|mon|mes|ma) (?:compte|identite|mot de passe|identifiants|informations|coordonnees|carte|moyen de paiement|acces|adresse|situation|dossier|donnees)/,
    /\b(?:compte|acces|messagerie|carte|abonnement)\b.{0,40}\b(?:suspendue?|bloquee?|desactivee?|restreinte?|limitee?)\b|\bmot de passe\b.{0,50}\bexpir|\b(?:activite|connexion|operation) (?:inhabituelle|suspecte)/,
    /\b(?:connectez|identifiez|authentifiez)-vous (?:avec|pour)\b|\b(?:a partage|vous a envoye) (?:un|le) (?:document|fichier|dossier)|\bnouveau message vocal|\b(?:indique[rz]|saisi(?:r|ssez)|entre[rz])\b.{0,30}\bmot de passe|\bscanne[rz] (?:le|ce) (?:code qr|qr)/,
    /\bfrais (?:de (?:douane|reexpedition|relivraison)|douaniers)|\bcolis\b.{0,50}\b(?:en attente|bloque|retenu|n'a pas pu)|\bremboursement\b.{0,60}\b(?:en attente|en votre faveur|formulaire)|\b(?:eligible a|beneficiez d')\s?un remboursement|\bcarte vitale\b|\bamende\b.{0,40}\b(?:impayee|majoree)|\b(?:securipass|certicode|cle digitale)/,
  ],
  ja: [
    /(?:アカウント|カード|ご利用|口座|お?取引|サービス|会員資格).{0,25}(?:停止|ロック|制限|凍結|無効)|本人(?:確認|認証)|パスワード.{0,15}(?:有効期限|期限切れ|失効)/,
    /(?:支払い?|アカウント|カード|登録|お客様|会員)(?:情報|方法).{0,15}(?:更新|確認|再登録|入力)|(?:不正|不審|異常)な?(?:ログイン|アクセス|利用|取引|アクティビティ)/,
    /(?:ログイン|サインイン)(?:して|の上|のうえ|し、).{0,20}(?:確認|更新|手続|解除|閲覧)|(?:ファイル|ドキュメント|文書)[をが].{0,10}共有|qrコードを.{0,12}(?:読み取|スキャン)/,
    /還付金|(?:料金|税金?|代金).{0,10}(?:未納|未払い|滞納)|(?:荷物|配達|配送).{0,30}(?:持ち帰|住所.{0,6}(?:不明|不備|不完全)|できませんでした)|再配達.{0,15}(?:手数料|料金)|(?:ポイント|マイル).{0,20}失効|支払い?が確認でき/,
  ],
});

/** A notice about the reader's own mailbox, which only their provider or IT team could send. */
export const mailboxLure = phrases({
  en: [
    /\b(?:mailbox|e-?mail (?:storage|quota)|mail ?box storage|webmail)\b.{0,60}\b(?:full|quota|exceeded|limit|deactivat|suspend|upgrad|migrat|expir|clos)/,
    /\b(?:incoming|pending|undelivered|quarantined) (?:e-?mails|messages|mails)\b.{0,80}\b(?:release|retrieve|recover|held|withheld)|\b(?:e-?mails|messages)\b.{0,70}\b(?:were not|could not be|failed to be) delivered|\b(?:e-?mails|messages)\b.{0,30}\b(?:held|withheld|on hold|in quarantine)\b.{0,120}\brelease/,
    /\bkeep (?:my |your |the |using )?(?:current|same|existing) password|\b(?:e-?mail|mailbox|office ?365|microsoft 365|outlook) (?:account )?password\b.{0,50}\bexpir/,
  ],
  fr: [
    /\b(?:boite (?:mail|aux lettres|de reception|e-?mail)|(?:votre|de) messagerie|webmail)\b.{0,60}\b(?:pleine|saturee|quota|limite|desactiv|suspend|migr|expir)/,
    /\b(?:conserver|garder) (?:mon|votre|le) (?:meme mot de passe|mot de passe actuel)|\b(?:messages|e-?mails|courriels) (?:entrants )?(?:sont |ont ete )?(?:retenus|bloques|en quarantaine)/,
  ],
  ja: [
    /メール(?:ボックス|アカウント|サーバー?|容量).{0,30}(?:容量|上限|いっぱい|停止|無効|移行|期限)|(?:現在の|同じ)パスワードを.{0,6}(?:継続|維持|引き続き|保持)|メール.{0,10}(?:保留|隔離)され|(?:受信|配信)(?:でき|され)(?:ない|なかった|ていない)メール/,
  ],
});

/** A deadline, or the loss that follows it. */
export const ultimatum = phrases({
  en: [
    /\b(?:within|in the next|in) (?:\d{1,2}|one|two) (?:hours|hrs)\b|\b(?:failure to|final (?:notice|warning|reminder)|will stop working|(?:closes|expires?) (?:tomorrow|tonight)|immediate action|action required|expires? today|immediately)\b/,
    /\b(?:will|may) be (?:permanently )?(?:suspended|closed|deleted|locked|terminated|disabled|deactivated|returned|lost|removed|discarded|cancell?ed|blocked|unable)|\b(?:to avoid|or (?:you will )?lose|otherwise|must (?:\w{1,12} ){1,6}(?:by|before|within|today))\b/,
  ],
  fr: [
    /\b(?:sous|dans les|delai de) \d{1,2} ?(?:h|heures)\b|\b(?:faute de|sans (?:action|reponse)|a defaut|dernier (?:rappel|avis|avertissement)|action requise|immediatement|pour eviter|sans quoi|avant (?:demain|minuit)|expire aujourd'hui)/,
    /\bser(?:a|ont) (?:definitivement )?(?:suspendu|supprime|ferme|cloture|bloque|desactive|retourne|renvoye|resilie|refuse|majore|coupe|interrompu)/,
  ],
  ja: [
    /\d{1,2}(?:時間|日)以内|至急|緊急|最終(?:通知|警告|案内)|本日中|(?:ない|なかった|未設定の|未完了の)場合.{0,30}(?:停止|制限|削除|凍結|返送|解約|失効|差し?押)/,
  ],
});

/** In a sender's name, a department that every company has. */
export const department = phrases({
  en: [
    /\b(?:it|ict) (?:support|help ?desk|service|department|desk|admin|team|security)|\b(?:e-?mail|mail|system|webmail|server) (?:admin(?:istrator)?|security|server|support|team|delivery|quarantine)|^(?:help ?desk|service desk|admin(?:istrator)?|webmail|hr|human resources|payroll)(?: (?:team|department|portal|services?))?$/,
  ],
  fr: [
    /\b(?:service|support|assistance|direction) informatique|\badministrateur\b|^(?:dsi|drh|service (?:rh|paie)|ressources humaines)$/,
  ],
  ja: [/情報システム|システム管理者|メール管理者|^(?:it)?ヘルプデスク$|^人事部$|itサポート/],
});

/** The departments that firms commonly outsource. */
export const outsourcedDepartment = phrases({
  en: [/^(?:hr|human resources|payroll)\b/],
  fr: [/^(?:drh|service (?:rh|paie)|ressources humaines)$/],
  ja: [/^人事部$/],
});

/** Phrases about the reader's own account. A real bounce is about someone else's mailbox. */
export const readersOwnAccount = phrases({
  en: [
    /\b(?:sign|log)[ -]?(?:in|on) (?:to|with|using|here|now|at|below)\b|\byour (?:\w{1,12} ){0,2}(?:password|credentials|identity|mailbox|inbox|account)\b/,
    /\b(?:release|retrieve|recover|restore|review) (?:\w{1,12} ){0,3}(?:messages?|e-?mails?|them)\b/,
  ],
  fr: [
    /\b(?:connectez|identifiez)-vous|\bvotre (?:mot de passe|compte|boite|messagerie|identite)|\b(?:libere|recupere)[rz] (?:les|vos|ces) /,
  ],
  ja: [/ログイン|サインイン|パスワード|本人確認/],
});

/** What a real bounce writes on its link to an explanation. */
export const offersHelp = phrases({
  en: [/^(?:learn|read|find out) more\b|^more info|\bhelp\b|\bfaq\b|\btroubleshoot/],
  fr: [/^en savoir plus|^plus d'info|\baide\b/],
  ja: [/^詳細|^詳しく|ヘルプ/],
});

/**
 * Words that address the reader. A request has them, while a CV or a contract is about someone
 * else.
 */
export const turnsToReader = phrases({
  en: [/\b(?:you|your|please|kindly|dear|click|tap|scan|(?:sign|log) in)\b/],
  fr: [/\b(?:vous|votre|vos|tu|merci de|bonjour|\w{3,15}ez)\b/],
  ja: [/ください|下さい|お願い|お客様|あなた|こちら/],
});

/** A document's plea to switch off what protects its reader, or the key to a locked archive. */
export const unlockRequest = phrases({
  en: [
    /\benable (?:editing|content|macros)\b|\b(?:password|passcode|pwd|pass) ?(?:is\b|:|for the)/,
  ],
  fr: [/\bactive[rz] (?:les macros|le contenu|la modification)|\bmot de passe ?(?:est\b|:|de l')/],
  ja: [/(?:コンテンツ|マクロ|編集)[をの]有効|パスワード ?(?::|は「? ?[a-z\d]{3})/],
});

/**
 * The two parts of any notice: something that belongs to the reader, and an action to take on it.
 */
export const notice = {
  subject: phrases({
    en: [
      /\b(?:accounts?|password|log-?in|sign[- ]in|credentials|mailbox|inbox|(?:e-?mails?|messages?) (?:were|was|are|is|waiting|pending|addressed)|voice ?mail|missed call|fax|payment|card|billing|invoice|remittance|refund|subscription|membership|wallet|parcel|package|shipment|delivery|driver|documents?|envelope|(?:secure|shared) (?:folder|file|message)|\w{1,20}\.(?:pdf|xlsx|docx)|purchase|transaction|toll|penalty|renewal|enrol+ment|locked out|join meeting|payslip|salary|payroll|benefits|your (?:page|domain|licen[cs]e|files|storage|photos|tax))\b/,
    ],
    fr: [
      /\b(?:comptes?|mot de passe|identifiants?|authentification|messagerie|boite mail|paiements?|carte|facture|prelevement|rembourse\w{0,5}|abonnement|colis|livraison|document|amendes?|contravention|fichier|trop-percu|fonds|impayes?|impots?|bulletin|salaire|votre (?:page|dossier|espace|ligne|forfait))\b/,
    ],
    ja: [
      /アカウント|パスワード|ログイン|カード|口座|支払|料金|会費|請求|還付|返金|荷物|配達|配送|ポイント|マイル|会員|認証|メール(?:ボックス|が)|解約|領収書|購入|取引|ファイル|給与|納税|税金/,
    ],
  }),
  action: phrases({
    en: [
      /\b(?:verif(?:y|ication)|confirm|validate|update|re-?(?:activate|register|schedule|new|start|enrol+)|restore|recover|unlock|acknowledge|appeal|claim|review|expir(?:e[sd]?|ing|y)|suspend(?:ed)?|declined|failed|unpaid|overdue|settle|pay now|authenticate|enrol+|waiting|locked|blocked|(?:not|n't) (?:be )?(?:deliver(?:ed)?|reach|process(?:ed)?|renew)|(?:sign|log) in|release|listen|play|(?:view|open|download) (?:the |your )?(?:document|file|invoice|message|remittance|statement))\b/,
    ],
    fr: [
      /\b(?:verifi|confirm|valid|actualis|mett(?:re|ez) a jour|(?:re)?activ|regularis|reprogramm|renouvel|complete[rz]|expir|suspen|refus|echou|echec|impaye|bloque|connectez|consulte[rz]|reclame[rz]|reglez|paye[rz]|rejet|indique[rz]|identifiez|accede[rz])\w{0,8}/,
    ],
    ja: [
      /更新|再登録|再設定|手続|解除|失効|期限|停止|制限|未納|未払|できません|されません|ておりません|受け取|ログインして|認証|設定|復旧|入力|キャンセル|継続/,
    ],
  }),
};
