import { directors, ownDomain } from '../organisation.ts';
import { person, type Storyline } from '../storyline.ts';

const finance = person('Finance', `finance@${ownDomain}`);
const sales = person('Sales', `sales@${ownDomain}`);
const customers = {
  en: person('Ruth Ellery', 'ruth@millpond-inn.example'),
  fr: person('Luc Varenne', 'luc@auberge-varenne.example'),
  ja: person('藤井 直子', 'fujii@kawasemi-an.example'),
};
const signInPage = 'https://signin.rnicrosoft.example/';

/** Mail whose author, link or words are not where they first seem to be, or cannot all be read. */
export const indirectMail: readonly Storyline[] = [
  {
    name: 'fraudThroughGroup',
    setting: ({ language }) => ({
      from: person(directors[language].name, 'head.office@freepost.test'),
      group: finance,
    }),
    scripts: {
      en: [
        [
          'Payment for {project}',
          'I need an urgent wire transfer of {amount} today. Keep this confidential.',
        ],
      ],
      fr: [
        [
          'Règlement {project}',
          'Merci d’effectuer un virement urgent de {amount} aujourd’hui. Cela doit rester confidentiel.',
        ],
      ],
      ja: [
        [
          '「{project}」の支払いについて',
          '本日中に至急{amount}を送金してください。この件は内密にお願いします。',
        ],
      ],
    },
  },
  {
    name: 'customerThroughGroup',
    setting: ({ language }) => ({ from: customers[language], group: sales }),
    scripts: {
      en: [
        [
          'Lanterns for our courtyard',
          'We saw the {project} range in {city}. Do you have a catalogue?',
        ],
      ],
      fr: [
        [
          'Des lanternes pour notre cour',
          'Nous avons vu la gamme {project} à {city}. Avez-vous un catalogue ?',
        ],
      ],
      ja: [
        [
          '中庭用の照明について',
          '{city}で「{project}」シリーズを拝見しました。カタログはございますか。',
        ],
      ],
    },
  },
  {
    name: 'wrappedLure',
    setting: () => ({
      from: person('Microsoft 365', 'notice@tenant-alerts.test'),
      link: `https://linkprotect.cudasvc.com/url?a=${encodeURIComponent(signInPage)}{token}`,
    }),
    scripts: {
      en: [['Your session has expired', 'Confirm your password to keep your mail.', 'Sign in']],
      fr: [
        [
          'Votre session a expiré',
          'Confirmez vos identifiants pour conserver vos e-mails.',
          'Se connecter',
        ],
      ],
      ja: [
        [
          'セッションの有効期限が切れました',
          '引き続きご利用いただくには本人確認が必要です。',
          'ログインする',
        ],
      ],
    },
  },
  {
    name: 'lureInInvitation',
    setting: () => ({
      from: person('Microsoft 365', 'calendar@meeting-desk.test'),
      link: `${signInPage}{token}`,
      isInvitation: true,
    }),
    scripts: {
      en: [
        [
          'Invitation: account review',
          'Your account has been limited until you confirm your identity.',
        ],
      ],
      fr: [
        [
          'Invitation : contrôle du compte',
          'Votre compte est suspendu. Confirmez vos identifiants.',
        ],
      ],
      ja: [
        ['招待：アカウントの確認', 'アカウントが制限されています。解除には本人確認が必要です。'],
      ],
    },
  },
  {
    name: 'damagedArchive',
    setting: ({ language }) => ({ from: customers[language], filename: 'plans-{number}.zip' }),
    scripts: {
      en: [['Plans of the courtyard', 'Here are the plans of our site in {city}, as promised.']],
      fr: [['Plans de la cour', 'Comme convenu, voici les plans de notre site de {city}.']],
      ja: [['中庭の図面をお送りします', 'お約束していた{city}の施設の図面を添付いたします。']],
    },
  },
];
