import { person, type Storyline } from '../storyline.ts';

const suppliers = {
  en: [
    person('Brasswick Metals', 'accounts@brasswick.example'),
    person('Fenmoor Glass', 'billing@fenmoor-glass.example'),
  ],
  fr: [
    person('Verrerie Clairval', 'compta@clairval.example'),
    person('Cartonnages Brivelle', 'factures@brivelle.example'),
  ],
  ja: [
    person('株式会社みなも電子', 'keiri@minamo-denshi.example'),
    person('やまぶき和紙工房', 'seikyu@yamabuki-washi.example'),
  ],
};
const customers = {
  en: [
    person('Hannah Whitlock', 'hannah@quayside-hotels.example'),
    person('Marcus Adeyemi', 'marcus@tentpole-outdoor.example'),
  ],
  fr: [
    person('Sophie Delorme', 's.delorme@jardins-dorval.example'),
    person('Karim Rousset', 'karim@atelier-rousset.example'),
  ],
  ja: [
    person('森田 彩', 'morita@tsukikage-ryokan.example'),
    person('石井 大輔', 'ishii@soyokaze-camp.example'),
  ],
};
const invoiceNames = { en: 'invoice', fr: 'facture', ja: '請求書' };

export const partnerMail: readonly Storyline[] = [
  {
    name: 'supplierInvoice',
    setting: ({ random, language }) => ({
      from: random.pick(suppliers[language]),
      filename: `${invoiceNames[language]}-{number}.pdf`,
    }),
    scripts: {
      en: [
        [
          'Invoice {number} for {product}',
          'Our invoice for {amount} is attached. Terms are 30 days, as usual.',
        ],
        [
          'Reminder: invoice {number}',
          'Our records show {amount} outstanding. Please ignore this if you have already paid.',
        ],
      ],
      fr: [
        [
          'Facture n° {number} : {product}',
          'Veuillez trouver ci-joint notre facture de {amount}, payable à 30 jours.',
        ],
        [
          'Relance : facture n° {number}',
          'Sauf erreur de notre part, {amount} restent à régler. Merci de votre retour.',
        ],
      ],
      ja: [
        [
          '請求書送付のご案内（No.{number}）',
          'いつもお世話になっております。{product}の請求書（{amount}）をお送りします。',
        ],
        [
          '【再送】請求書 No.{number}',
          '先日の請求書（{amount}）を再送いたします。行き違いの際はご容赦ください。',
        ],
      ],
    },
  },
  {
    name: 'customerEnquiry',
    filteredPercent: 2,
    setting: ({ random, language }) => ({
      from: random.pick(customers[language]),
      // Some small firms have never set up SPF or DKIM.
      checks: random.chance(10) ? 'none' : undefined,
    }),
    scripts: {
      en: [
        [
          'Quote for {count} garden lanterns',
          'We are refitting our terrace in {city}. Could you quote for the {project} range?',
        ],
        [
          'Re: order {number}',
          'Everything arrived on {weekday} and looks wonderful. Do you sell spare {product}?',
        ],
      ],
      fr: [
        [
          'Devis pour {count} lanternes de jardin',
          'Nous rénovons notre terrasse à {city}. Pourriez-vous chiffrer la gamme {project} ?',
        ],
        [
          'Re: commande {number}',
          'Tout est bien arrivé {weekday}. Vendez-vous des {product} au détail ?',
        ],
      ],
      ja: [
        [
          '庭園灯{count}台のお見積りのお願い',
          '{city}の施設を改装中です。「{project}」シリーズのお見積りをいただけますでしょうか。',
        ],
        [
          'Re: ご注文番号{number}の納品について',
          '{weekday}に無事届きました。{product}のみの追加注文は可能でしょうか。',
        ],
      ],
    },
  },
  {
    name: 'serviceNotice',
    setting: ({ random }) => {
      const name = random.pick(['Paperlane', 'Deskhollow', 'Tallybird']);
      const domain = `${name.toLowerCase()}.example`;
      return { from: person(name, `no-reply@${domain}`), link: `https://app.${domain}/{token}` };
    },
    scripts: {
      en: [
        [
          'Your receipt {number}',
          'Thank you. We have charged {price} to the card on file.',
          'View receipt',
        ],
        [
          'Order {number} has shipped',
          'Your parcel is due on {weekday} before {time}.',
          'Track parcel',
        ],
        [
          'Confirm your new device',
          'Please verify your account to finish signing in from {city}.',
          'Confirm',
        ],
      ],
      fr: [
        ['Votre reçu n° {number}', 'Merci. Votre carte a été débitée de {price}.', 'Voir le reçu'],
        [
          'Commande {number} expédiée',
          'Votre colis sera livré {weekday} avant {time}.',
          'Suivre le colis',
        ],
        [
          'Confirmez votre nouvel appareil',
          'Confirmez votre identité pour terminer la connexion depuis {city}.',
          'Confirmer',
        ],
      ],
      ja: [
        [
          '領収書を発行しました（No.{number}）',
          'ご登録のカードで{price}のお支払いが完了しました。',
          '領収書を見る',
        ],
        [
          'ご注文{number}を発送しました',
          '{weekday}の{time}までにお届けする予定です。',
          '配送状況を見る',
        ],
        [
          '新しい端末からのログイン',
          '{city}からのログインを完了するには、本人確認を行ってください。',
          '確認する',
        ],
      ],
    },
  },
];
