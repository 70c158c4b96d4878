import { phrases } from './wording.ts';

/** What spam sells. The news and honest trades mention each of these too. */
export const spamGoods = [
  phrases({
    en: [
      /\b(?:v[i1]agra|c[i1]alis|levitra|phentermine|(?:penis|male) enhance?ment|penis enlarge|(?:diet|ed|weight[- ]loss) pills|miracle (?:cure|pill)|(?:keto|cbd) gummies|(?:online|canadian) pharmacy|human growth hormone)/,
    ],
    fr: [
      /\b(?:pilules? (?:miracles?|minceur)|brule[- ]graisses?|pharmacie en ligne|troubles de l'erection)/,
    ],
    ja: [/精力剤|バイアグラ|ed治療薬|シアリス|痩せ薬|飲むだけで/],
  }),
  phrases({
    en: [
      /\b(?:lose (?:up to )?\d{1,3} ?(?:kg|lbs|pounds)|(?:melts?|burns?) (?:away )?(?:belly |body )?fat|without (?:diet(?:ing)?|exercise))/,
    ],
    fr: [/\b(?:perd(?:ez|re) (?:jusqu'a )?\d{1,3} ?(?:kg|kilos)|sans (?:regime|effort|sport))/],
    ja: [/必ず痩せ|\d{1,2}(?:kg|キロ)(?:減|痩せ)|運動(?:なし|不要)|食事制限(?:なし|不要)/],
  }),
  phrases({
    en: [/\b(?:online casino|free spins|no[- ]deposit bonus|casino bonus)/],
    fr: [/\b(?:casino en ligne|tours gratuits|bonus sans depot)/],
    ja: [/オンラインカジノ|入金不要ボーナス|フリースピン|競馬予想/],
  }),
  phrases({
    en: [
      /\b(?:(?:hot|local|sexy|lonely) (?:singles|women|girls|wives|housewives)|singles (?:near|in your)|adult (?:dating|videos?|site)|free porn|xxx (?:pics|videos|movies)|hook-?ups? tonight)/,
    ],
    fr: [
      /\b(?:rencontres? (?:coquines?|sans lendemain|discretes?)|(?:femmes|celibataires) (?:chaudes|pres de chez))/,
    ],
    ja: [/出会い系|人妻|セフレ|無修正|今すぐ会え|パパ活/],
  }),
  phrases({
    en: [
      /\b(?:replica (?:watches|rolex|bags|handbags|designer)|(?:rolex|luxury) replicas?|(?:ray-?ban|oakley|louis vuitton|rolex)\b.{0,50}\b[89]\d ?% off)/,
    ],
    fr: [/\b(?:repliques? de (?:montres|luxe|sacs)|montres? repliques?)/],
    ja: [/ブランドコピー|スーパーコピー|n級品|激安ブランド/],
  }),
  phrases({
    en: [
      /\b(?:make money (?:fast|online|from home|while)|get rich|financial freedom|be your own boss|passive income|(?:extra|residual) income|home[- ]based business|(?:hot|penny) stocks?|guaranteed (?:income|returns|profits?|winnings)|multi-?level marketing|earn (?:up to )?[$€£][\d,]{3,7} (?:a|per|every) (?:day|week|month))/,
    ],
    fr: [
      /\b(?:argent facile|devenez riche|liberte financiere|revenus? passifs?|(?:revenus|gains) garantis|gagnez (?:jusqu'a )?[\d ]{3,7}(?:€|euros) par)/,
    ],
    ja: [/必ず(?:儲か|稼げ)|(?:簡単に|だけで.{0,12})稼|不労所得|権利収入/],
  }),
  phrases({
    en: [
      /\b(?:bad credit|pre-?approved (?:for )?(?:a )?(?:\S{1,10} )?(?:loan|funding)|payday loans?|(?:eliminate|consolidate|erase) (?:your )?debts?|debt (?:relief|consolidation)|(?:lowest|low) mortgage rates?|(?:free|instant) (?:\w{1,10} ){0,2}(?:insurance|mortgage) quotes?|refinance your|university diplomas?)/,
    ],
    fr: [
      /\b(?:(?:pret|credit) (?:entre particuliers|immediat|rapide)|interdits? bancaires?|rachat de credits?|(?:panneaux solaires|isolation|pompe a chaleur).{0,30}(?:1 ?(?:€|euro)|gratuit)|(?:solde|droits) cpf)/,
    ],
    ja: [/即日融資|ブラック(?:でも)?ok|現金化/],
  }),
  phrases({
    en: [
      /\b(?:(?:first|1st) page of google|(?:top|#1) (?:of|on) google|(?:high[- ]\w{2,10}|dofollow|quality) backlinks|guest posts?|seo (?:services|packages?|audit|proposal)|buy (?:real )?(?:\w{1,10} )?followers)/,
    ],
    fr: [
      /\b(?:premiere page (?:de|sur) google|backlinks|achete[rz] des (?:abonnes|followers|avis))/,
    ],
    ja: [/検索(?:順位)?.{0,4}1位|被リンク|フォロワー.{0,6}(?:購入|販売)/],
  }),
  phrases({
    en: [
      /\b(?:(?:million|verified|targeted|opt-in) (?:b2b )?(?:e-?mail addresses|e-?mails|leads|contacts)|attendees? (?:e-?mail )?list|bulk e-?mail(?:ing)? (?:software|services?))/,
    ],
    fr: [/\b(?:fichiers?|bases?) (?:de |d')(?:prospects|e-?mails|adresses|donnees b2b)/],
    ja: [/(?:営業|企業|メールアドレス)リスト.{0,15}(?:販売|万件)|名簿販売/],
  }),
];

/** Spam's sales phrases. Honest marketing sometimes uses one of them. */
export const spamPitches = [
  phrases({
    en: [
      /\b(?:(?:no|without(?: a)?) (?:prior )?prescription|no credit checks?|guaranteed approval|discreet (?:shipping|packaging|delivery)|no experience (?:needed|necessary|required)|doctors hate)/,
    ],
    fr: [/\b(?:sans (?:ordonnance|justificatif|enquete)|livraison discrete)/],
    ja: [/処方箋(?:不要|なし)|審査(?:なし|不要)|誰でも簡単|スマホ(?:1台|だけ)/],
  }),
  phrases({
    en: [
      /\b(?:100 ?% (?:free|guaranteed|natural|legal|safe)|risk[- ]free|(?:results|satisfaction|rankings?) guaranteed|we guarantee|absolutely free|no obligation)/,
    ],
    fr: [/\b(?:100 ?% (?:gratuit|garanti|naturel)|resultats? garantis?|sans (?:aucun )?risque)/],
    ja: [/完全無料|効果.{0,4}保証|リスク(?:ゼロ|なし)|100%保証/],
  }),
  phrases({
    en: [
      /\b(?:act (?:now|fast)|once in a lifetime|(?:don't|do not) delete|(?:order|call|claim|apply|join) (?:yours )?now|click here now)\b|!!!|\$\$\$/,
    ],
    fr: [
      /\b(?:agissez (?:vite|maintenant)|(?:cliquez|commandez) (?:vite|maintenant)|derniere chance)/,
    ],
    ja: [/今すぐ(?:クリック|登録|注文)|今だけ|先着\d{1,4}名/],
  }),
  phrases({
    en: [
      /\b(?:this (?:e-?mail |message )?is not (?:spam|unsolicited)|one[- ]time (?:mailing|e-?mail|message)|(?:reply|respond|e-?mail)\b.{0,50}\b(?:remove|stop|no thanks|opt[- ]?out)\b.{0,30}\bsubject|reply (?:with )?\W?(?:remove|stop|no)\b|to be removed from (?:our|future|this|any|further)|(?:bill|section) s?\.? ?(?:1618|301))/,
    ],
    fr: [/\b(?:ceci n'est pas un spam|repondez ["« ]{0,2}stop)/],
    ja: [/迷惑メールではありません|18歳未満/],
  }),
  phrases({
    en: [
      /\b(?:(?:one of )?our (?:marketing|affiliated?) partners|one of our (?:partners|affiliates)|(?:never sends?|do not send) unsolicited|removal instructions|dear (?:friend|homeowner|webmaster)|(?:may|can|shall) i send (?:you )?(?:a |our |the )?(?:price ?list|portfolio|quote|proposal|screenshot))/,
    ],
    fr: [/\b(?:offres de nos partenaires|l'un de nos partenaires)/],
    ja: [/突然のメール|提携サイトに.{0,6}登録/],
  }),
];
