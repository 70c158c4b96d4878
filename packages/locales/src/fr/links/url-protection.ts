import type { urlProtection as english } from '../../en/links/url-protection.ts';
import type { Translation } from '../../translation.ts';

export const urlProtection: Translation<typeof english> = {
  rewriting: 'Réécriture des liens',
  text: 'Un lien réécrit est réévalué à chaque clic : s’il se révèle malveillant après la remise, il est tout de même bloqué. Mailwarden n’ouvre jamais le lien lui-même.',
  switch: 'Réécrire les liens du nouveau courrier',
  cost: 'Le message est remplacé par une copie, ce qui invalide sa signature DKIM. L’original est conservé {{days}} jours, pour pouvoir annuler.',
  unavailable: 'La réécriture ne peut pas encore être activée',
  paused: 'La réécriture est activée, mais aucun nouveau lien n’est réécrit',
  scope: 'Courrier concerné',
  scopes: {
    doubtful: 'Le courrier douteux uniquement',
    external: 'Tout le courrier externe',
  },
  scopeHints: {
    doubtful: 'La plupart des e-mails restent intacts, et leurs liens ne sont pas vérifiés.',
    external: 'Bloque aussi un lien qui semblait inoffensif à la remise.',
  },
  exclusions: {
    title: 'Domaines exclus',
    text: 'Les liens vers ces domaines et leurs sous-domaines restent intacts, tout comme le courrier signé ou chiffré et les données d’agenda.',
  },
  pages: {
    title: 'Pages affichées au clic',
    text: 'Les pages s’affichent dans la langue du visiteur. Votre en-tête et votre pied de page y figurent tels quels, en texte brut.',
    header: 'En-tête',
    footer: 'Pied de page',
    examples: {
      header: 'Par exemple, le nom de votre organisation',
      footer: 'Par exemple, comment joindre le support',
    },
    counter: '{{used, number}} / {{max, number}}',
    preview: 'Aperçu',
    previewed: 'Page à prévisualiser',
    kinds: {
      warning: 'Aperçu : avertissement',
      blocked: 'Aperçu : lien bloqué',
      handOff: 'Aperçu : passage en isolation',
    },
  },
  isolation: {
    text: 'Confie les liens réécrits à votre solution d’isolation, et permet aux utilisateurs de les signaler.',
    template: 'Modèle d’URL',
    templateHint:
      'L’adresse qui ouvre un lien dans votre solution d’isolation, avec l’une de ces variables à la place du lien.',
    noTemplate:
      'Sans modèle, ces liens mènent à un avertissement, d’où l’on peut continuer ou signaler.',
    badTemplate:
      'Saisissez une adresse http(s) avec une seule variable {url}, {rawUrl} ou {base64Url} après l’hôte',
    placeholders: {
      url: 'Le lien, en encodage-pourcent',
      rawUrl: 'Le lien tel quel',
      base64Url: 'Le lien en base64url',
    },
    scope: 'Liens à ouvrir en isolation',
    scopes: {
      none: 'Aucun',
      doubtful: 'Les liens douteux',
      all: 'Tous les liens réécrits non bloqués',
    },
  },
  key: {
    title: 'Clé des liens',
    text: 'Elle scelle chaque lien, pour qu’aucun ne puisse être falsifié. Après un renouvellement, les anciens liens fonctionnent toujours.',
    since: 'Utilisée depuis le {{time}}',
    rotate: 'Renouveler la clé',
    rotated: 'Clé renouvelée',
  },
  restore: {
    title: 'Liens d’origine',
    text: 'Un lien réécrit ne fonctionne que si Mailwarden est en service. Avant de l’arrêter, désactivez la réécriture et rétablissez les liens.',
    count_one: '{{count, number}} message contient des liens réécrits.',
    count_many: '{{count, number}} messages contiennent des liens réécrits.',
    count_other: '{{count, number}} messages contiennent des liens réécrits.',
    action: 'Rétablir les liens',
    question: 'Rétablir les liens d’origine ?',
    consequence:
      'Leurs liens ne seront plus vérifiés au clic, pas même ceux reconnus malveillants.',
    started: 'Le rétablissement des liens est en cours.',
  },
};
