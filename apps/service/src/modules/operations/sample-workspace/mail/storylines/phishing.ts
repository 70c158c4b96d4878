import { ownDomain } from '../organisation.ts';
import { person, type Storyline } from '../storyline.ts';

const helpDesks = { en: 'IT Help Desk', fr: 'Support informatique', ja: '情報システム部' };
const carriers = { en: 'DHL Express', fr: 'Chronopost', ja: 'ヤマト運輸' };
const shownLink = `https://files.${ownDomain}/shared/{number}`;

export const phishing: readonly Storyline[] = [
  {
    name: 'spoofedHelpDesk',
    filteredPercent: 40,
    setting: ({ language }) => ({
      from: person(helpDesks[language], `it@${ownDomain}`),
      checks: 'fail',
      link: 'https://webmail-renewal.test/login?s={token}',
    }),
    scripts: {
      en: [
        [
          'Your password expires today',
          'Confirm your password before {time} to keep your mail.',
          'Keep my password',
        ],
        [
          '{count} messages are on hold',
          'Your mailbox is full. Sign in to release them.',
          'Release messages',
        ],
      ],
      fr: [
        [
          'Votre mot de passe expire aujourd’hui',
          'Confirmez vos identifiants avant {time} pour conserver vos e-mails.',
          'Conserver mon mot de passe',
        ],
        [
          '{count} messages en attente',
          'Votre messagerie sera bloquée faute d’espace.',
          'Libérer les messages',
        ],
      ],
      ja: [
        [
          '【重要】パスワードの有効期限は本日までです',
          '{time}までに手続きがない場合、メールを受信できなくなります。',
          'パスワードを継続する',
        ],
        [
          '{count}通のメールが保留されています',
          '容量超過のため、アカウントが制限されています。',
          'メールを受信する',
        ],
      ],
    },
  },
  {
    name: 'lookAlikeBrand',
    filteredPercent: 20,
    setting: ({ random }) => {
      const [name, domain] = random.pick([
        ['PayPal', 'paypa1.example'],
        ['Microsoft 365', 'rnicrosoft.example'],
        ['Amazon', 'amaz0n.example'],
      ] as const);
      return { from: person(name, `security@${domain}`), link: `https://signin.${domain}/{token}` };
    },
    scripts: {
      en: [
        [
          'Unusual sign-in from {city}',
          'Your account has been limited until you confirm your identity.',
          'Restore access',
        ],
        [
          'Payment of {price} declined',
          'Update your billing details within 24 hours.',
          'Update now',
        ],
      ],
      fr: [
        [
          'Connexion inhabituelle depuis {city}',
          'Votre compte est suspendu jusqu’à vérification.',
          'Rétablir l’accès',
        ],
        [
          'Paiement de {price} refusé',
          'Mettez à jour vos informations sous 24 heures.',
          'Mettre à jour',
        ],
      ],
      ja: [
        [
          '{city}から不審なログインがありました',
          'お客様のアカウントを一時的に停止しています。',
          '利用を再開する',
        ],
        [
          '{price}のお支払いが承認されませんでした',
          '24時間以内にお支払い情報を更新してください。',
          '今すぐ更新する',
        ],
      ],
    },
  },
  {
    name: 'parcelFee',
    filteredPercent: 30,
    setting: ({ random, language }) => ({
      from: person(carriers[language], 'notice@parcel-desk.test'),
      checks: 'none',
      link: `http://203.0.113.${random.integer(2, 254)}/track/{number}`,
    }),
    scripts: {
      en: [
        [
          'Parcel {number} could not be delivered',
          'Confirm your payment of the customs charge to book a new delivery.',
          'Book delivery',
        ],
      ],
      fr: [
        [
          'Colis {number} : échec de livraison',
          'Confirmez vos coordonnées pour programmer un nouveau passage.',
          'Reprogrammer',
        ],
      ],
      ja: [
        [
          'お荷物{number}をお届けできませんでした',
          '再配達には本人確認が必要です。',
          '再配達を依頼する',
        ],
      ],
    },
  },
  {
    name: 'sharedDocument',
    setting: () => ({
      from: person('DocuShelf', 'share@docushelf-mail.test'),
      link: 'https://view.docushelf-cloud.test/{token}',
    }),
    scripts: {
      en: [
        [
          '“{project} salaries” was shared with you',
          'Sign in to view the file before {weekday}.',
          shownLink,
        ],
      ],
      fr: [
        [
          '« Primes {project} » a été partagé avec vous',
          'Validez votre identité pour ouvrir le fichier.',
          shownLink,
        ],
      ],
      ja: [
        [
          '「請求書_{number}」が共有されました',
          'ファイルを開くには本人確認が必要です。',
          shownLink,
        ],
      ],
    },
  },
];
