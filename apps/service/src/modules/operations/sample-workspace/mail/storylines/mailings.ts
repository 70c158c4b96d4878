import type { Language } from '@mailwarden/validation';
import type { Storyline } from '../storyline.ts';

/** A sender that does bulk mail properly: authenticated, with an unsubscribe link and tracking. */
function mailingFrom(domain: string, names: Record<Language, string>): Storyline['setting'] {
  return ({ language }) => ({
    from: { name: names[language], address: `news@${domain}` },
    isBulk: true,
    link: `https://click.${domain}/{token}`,
  });
}

export const mailings: readonly Storyline[] = [
  {
    name: 'newsletter',
    filteredPercent: 3,
    setting: mailingFrom('lumen-review.example', {
      en: 'The Lumen Review',
      fr: 'La Revue Lumen',
      ja: '週刊ルーメン',
    }),
    scripts: {
      en: [
        [
          '{count} lighting ideas from {city}',
          'This week: quieter streets, warmer colours and a lamp made of seaweed.',
          'Read the issue',
        ],
        [
          'What is next for {product}?',
          'Buyers tell us where prices are heading.',
          'www.lighting-fair.example',
        ],
      ],
      fr: [
        [
          '{count} idées lumière repérées à {city}',
          'Cette semaine : des rues apaisées, des teintes chaudes et une lampe en algues.',
          'Lire le numéro',
        ],
        [
          'Quel avenir pour les {product} ?',
          'Des acheteurs nous livrent leurs prévisions.',
          'www.lighting-fair.example',
        ],
      ],
      ja: [
        [
          '{city}で見つけた照明アイデア{count}選',
          '今週は、街の灯りと海藻から生まれたランプを特集します。',
          '最新号を読む',
        ],
        [
          '{product}の市場はどう動くか',
          '調達担当者に今後の価格動向を聞きました。',
          'www.lighting-fair.example',
        ],
      ],
    },
  },
  {
    name: 'promotion',
    filteredPercent: 8,
    setting: mailingFrom('clipwell.example', {
      en: 'Clipwell Office',
      fr: 'Clipwell Bureau',
      ja: 'クリップウェル通販',
    }),
    scripts: {
      en: [
        [
          '{count}% off desks until {weekday}',
          'Delivery is free on orders above {price}.',
          'See the offers',
        ],
        ['New in: notebooks from {city}', 'Lay-flat binding, in {count} colours.', 'Take a look'],
      ],
      fr: [
        [
          '-{count} % sur les bureaux jusqu’à {weekday}',
          'La livraison est offerte dès {price} d’achat.',
          'Voir les offres',
        ],
        ['Nouveau : les carnets de {city}', 'Une reliure à plat, en {count} coloris.', 'Découvrir'],
      ],
      ja: [
        [
          '【{weekday}まで】デスクが{count}%オフ',
          '{price}以上のご注文で送料が無料になります。',
          'セールを見る',
        ],
        [
          '新入荷：{city}生まれのノート',
          '開きやすい製本で、全{count}色をご用意しました。',
          '商品を見る',
        ],
      ],
    },
  },
  {
    name: 'social',
    setting: mailingFrom('guildloop.example', {
      en: 'Guildloop',
      fr: 'Guildloop',
      ja: 'Guildloop',
    }),
    scripts: {
      en: [
        ['{count} people viewed your profile', 'Some of them work in {city}.', 'See who'],
        [
          'New replies in “Makers of {city}”',
          'There are {count} comments since your last visit.',
          'Join in',
        ],
      ],
      fr: [
        [
          '{count} personnes ont consulté votre profil',
          'Certaines travaillent à {city}.',
          'Voir qui',
        ],
        [
          'Du nouveau dans « Créateurs de {city} »',
          '{count} commentaires depuis votre dernière visite.',
          'Participer',
        ],
      ],
      ja: [
        [
          '{count}人があなたのプロフィールを閲覧しました',
          '{city}で働く方も含まれています。',
          '詳しく見る',
        ],
        [
          '「{city}ものづくりの会」に新着コメント',
          '前回のアクセス以降、{count}件の投稿がありました。',
          '投稿を見る',
        ],
      ],
    },
  },
  {
    name: 'travel',
    setting: mailingFrom('wayfern.example', {
      en: 'Wayfern Travel',
      fr: 'Wayfern Voyages',
      ja: 'ウェイファーン旅行',
    }),
    scripts: {
      en: [
        ['{city} from {price}', 'Fares have dropped on a route that you follow.', 'See fares'],
        [
          'Your {number} points are waiting',
          'That is enough for a night in {city}.',
          'Browse hotels',
        ],
      ],
      fr: [
        [
          '{city} à partir de {price}',
          'Les tarifs baissent sur un trajet que vous suivez.',
          'Voir les tarifs',
        ],
        [
          'Vos {number} points vous attendent',
          'De quoi vous offrir une nuit à {city}.',
          'Voir les hôtels',
        ],
      ],
      ja: [
        ['{city}行きが{price}から', 'お気に入りの路線が値下がりしました。', '運賃を見る'],
        [
          '{number}ポイントが貯まっています',
          '{city}のホテル1泊分にご利用いただけます。',
          'ホテルを探す',
        ],
      ],
    },
  },
];
