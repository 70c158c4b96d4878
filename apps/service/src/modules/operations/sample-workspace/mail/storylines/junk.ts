import { person, type Storyline } from '../storyline.ts';

const claimsOffices = { en: 'Claims Office', fr: 'Bureau des successions', ja: '国際財団事務局' };

export const spam: readonly Storyline[] = [
  {
    name: 'dubiousOffer',
    filteredPercent: 65,
    setting: ({ random }) => {
      const name = random.pick(['Mega Deals', 'Lucky Star', 'Prime Picks', 'VIP Club']);
      const domain = `${name.toLowerCase().replace(' ', '-')}.test`;
      return {
        from: person(name, `offers@${domain}`),
        checks: random.pick(['none', 'fail'] as const),
        isBulk: true,
        link: `https://${domain}/{token}`,
      };
    },
    scripts: {
      en: [
        ['{count} free spins tonight!!!', 'Our online casino is 100% free to join.', 'Play'],
        ['Lose {count} lbs by {weekday}', 'Diet pills shipped with no prescription.', 'Order'],
        ['Make money from home', 'Earn {amount} a week. This is not spam. Act now.', 'Start'],
      ],
      fr: [
        ['{count} tours gratuits ce soir !!!', 'Notre casino en ligne est 100 % gratuit.', 'Jouer'],
        [
          'Perdez {count} kg d’ici {weekday}',
          'La pilule miracle, livrée sans ordonnance.',
          'Commander',
        ],
        [
          'Argent facile depuis chez vous',
          'Touchez {amount} par semaine, sans justificatif. Agissez vite.',
          'Commencer',
        ],
      ],
      ja: [
        [
          '今夜限定！ボーナス{count}回分',
          '話題のオンラインカジノが完全無料。今すぐクリック。',
          'プレイする',
        ],
        ['{weekday}までに必ず痩せる', '処方箋不要のサプリを即日発送。今すぐクリック。', '注文する'],
        ['在宅で不労所得', '毎週{amount}が手に入ります。審査なしで始められます。', '始める'],
      ],
    },
  },
];

export const scams: readonly Storyline[] = [
  {
    name: 'windfall',
    filteredPercent: 55,
    setting: ({ language }) => ({
      from: person(claimsOffices[language], 'office@global-claims.test'),
      replyTo: 'claims.agent@freepost.test',
      checks: 'none',
    }),
    scripts: {
      en: [
        [
          'Estate file {number}',
          'You are the next of kin to a fortune of {count} million dollars. Send your full name and passport.',
        ],
        [
          'Winning ticket {number}',
          'You have won £850,000 in our draw. Only a processing fee of {price} remains.',
        ],
      ],
      fr: [
        [
          'Succession n° {number}',
          'Un héritage de {count} millions d’euros vous attend. Envoyez votre nom complet et votre passeport.',
        ],
        [
          'Billet gagnant n° {number}',
          'Vous avez gagné 850 000 €. Il ne reste que {price} de frais de dossier.',
        ],
      ],
      ja: [
        [
          '相続手続きのご連絡（第{number}号）',
          '{count}億円の遺産の受取人に選ばれました。口座番号をご返信ください。',
        ],
        [
          '抽選番号{number}の結果について',
          '800万円に当選しました。手数料{price}をお振込みください。',
        ],
      ],
    },
  },
];
