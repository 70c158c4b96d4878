import { type Employee, employees, ownDomain } from '../organisation.ts';
import type { Scene, Storyline } from '../storyline.ts';

/** Someone from the same office, or from any office when the mail is in English. */
function colleague({ random, language, recipients }: Scene): Employee {
  const others = employees.filter((employee) => !recipients.includes(employee));
  return random.pick(others.filter((other) => language === 'en' || other.language === language));
}

export const colleagueMail: readonly Storyline[] = [
  {
    name: 'projectNews',
    setting: (scene) => ({ from: colleague(scene) }),
    scripts: {
      en: [
        [
          '{project}: prototype results',
          'The new housing passed {count} hours in the rain chamber. One seal needs another look.',
        ],
        [
          'Re: lead time for {product}',
          'The supplier now says {count} days. That still works for {project} if we order by {weekday}.',
        ],
        [
          'Notes from the {city} visit',
          'They liked the warm white version and want {count} units for a trial.',
        ],
        [
          'Re: {project} packaging',
          'I prefer the second design. Can we see it on recycled board before deciding?',
        ],
        [
          'Batch {number} is on hold',
          'We found scratches on {count} of the {product}. I have asked for replacements.',
        ],
      ],
      fr: [
        [
          '{project} : résultats du prototype',
          'Le nouveau boîtier a tenu {count} heures au test d’étanchéité. Un joint reste à revoir.',
        ],
        [
          'Re: délai pour les {product}',
          'Le fournisseur annonce {count} jours. Cela reste jouable si nous commandons {weekday}.',
        ],
        [
          'Compte rendu de la visite à {city}',
          'Le client a apprécié la version blanc chaud et souhaite {count} exemplaires à l’essai.',
        ],
        [
          'Re: emballage {project}',
          'Je préfère la deuxième maquette. Peut-on la voir sur carton recyclé avant de trancher ?',
        ],
        [
          'Lot {number} en attente',
          'Nous avons relevé des rayures sur {count} {product}. J’ai demandé un remplacement.',
        ],
      ],
      ja: [
        [
          '「{project}」試作品の試験結果',
          '新しい筐体は{count}時間の防水試験に合格しました。パッキンのみ再確認が必要です。',
        ],
        [
          'Re: {product}の納期について',
          '納期は{count}日とのことです。{weekday}までに発注すれば間に合います。',
        ],
        [
          '{city}出張のご報告',
          '先方は電球色のモデルに好感触で、{count}台を試験導入したいとのことでした。',
        ],
        [
          'Re: 「{project}」のパッケージ案',
          '第2案が良いと思います。再生紙のサンプルも見てから決めましょう。',
        ],
        [
          'ロット{number}の出荷保留について',
          '{product}に傷が{count}件見つかったため、交換を依頼しました。',
        ],
      ],
    },
  },
  {
    name: 'officeLife',
    setting: (scene) => ({ from: colleague(scene) }),
    scripts: {
      en: [
        [
          '{project} review moved to {weekday}',
          'The big room is taken, so we will meet at {time} in the workshop.',
        ],
        [
          'Team lunch on {weekday}?',
          'The noodle place has reopened. I will book a table unless anyone objects.',
        ],
        [
          'Call at {time}?',
          'Are you available at {time}? I would like to go through the {project} budget.',
        ],
        [
          'Out on {weekday}',
          'I will be at the {city} trade fair, and slow to answer until the day after.',
        ],
      ],
      fr: [
        [
          'Revue {project} déplacée à {weekday}',
          'La grande salle est prise, nous nous retrouverons à {time} à l’atelier.',
        ],
        [
          'Déjeuner d’équipe {weekday} ?',
          'La crêperie a rouvert. Je réserve une table, sauf avis contraire.',
        ],
        [
          'Un point à {time} ?',
          'Es-tu disponible à {time} ? J’aimerais revoir le budget {project} avec toi.',
        ],
        [
          'En déplacement {weekday}',
          'Je serai au salon de {city} et répondrai aux messages le lendemain.',
        ],
      ],
      ja: [
        [
          '「{project}」定例会議を{weekday}に変更します',
          '大会議室が使えないため、{time}から工房で行います。',
        ],
        [
          '{weekday}のランチ会について',
          '駅前のお蕎麦屋さんを予約する予定です。ご都合をお知らせください。',
        ],
        [
          '{time}から打ち合わせできますか',
          '「{project}」の予算について、お願いしたいことがあります。',
        ],
        ['{weekday}は終日不在です', '{city}の展示会に参加するため、返信は翌日以降になります。'],
      ],
    },
  },
  {
    name: 'sharedFigures',
    setting: (scene) => ({
      from: colleague(scene),
      link: `https://wiki.${ownDomain}/pages/{number}`,
      filename: scene.random.pick(['stock-{number}.csv', 'report-{number}.pdf']),
    }),
    scripts: {
      en: [
        [
          'Stock count: {product}',
          'The count is attached. We are {count} boxes short of the plan.',
        ],
        [
          '{project} budget, version {count}',
          'Tooling adds {amount}. Comments by {weekday}, please.',
          'Open the project page',
        ],
      ],
      fr: [
        [
          'Inventaire des {product}',
          'Voici le décompte. Il nous manque {count} cartons par rapport aux prévisions.',
        ],
        [
          'Budget {project}, version {count}',
          'L’outillage ajoute {amount}. Merci pour vos retours d’ici {weekday}.',
          'Ouvrir la page du projet',
        ],
      ],
      ja: [
        ['{product}の棚卸結果', '集計表を添付します。計画より{count}箱不足しています。'],
        [
          '「{project}」予算案（第{count}版）',
          '金型費として{amount}を追加しました。{weekday}までにご確認ください。',
          'プロジェクトページを開く',
        ],
      ],
    },
  },
];
