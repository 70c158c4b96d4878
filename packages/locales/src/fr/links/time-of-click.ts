import type { timeOfClick as english } from '../../en/links/time-of-click.ts';
import type { Translation } from '../../translation.ts';

export const timeOfClick: Translation<typeof english> = {
  count_one: '{{count, number}} clic',
  count_many: '{{count, number}} clics',
  count_other: '{{count, number}} clics',
  latest: 'Les {{shown, number}} derniers sur {{total, number}}',
  searchPlaceholder: 'Mots, ou url: domain: to: verdict: status:',
  noMatch: 'Aucun clic ne correspond',
  empty: {
    title: 'Aucun clic pour le moment',
    text: 'Une fois la réécriture activée, chaque clic sur un lien réécrit apparaît ici, avec son verdict à cet instant.',
  },
  setUp: 'Ouvrir la protection des URL',
  details: 'Détails du clic',
  whoClicked: 'Qui a cliqué',
  isolated: 'isolé',
  email: 'E-mail',
  emailGone: 'N’est plus dans le journal',
  passedOn:
    'Le lien a été remis à cette adresse. Le clic peut venir d’une personne à qui il a été transféré.',
  fields: {
    clickedAt: 'Clic',
    to: 'Destinataire',
    url: 'URL',
    domain: 'Domaine',
    verdict: 'Verdict',
    status: 'État',
    from: 'De',
    subject: 'Objet',
    ip: 'Adresse IP',
  },
  verdicts: {
    clean: 'Sain',
    doubtful: 'Douteux',
    malicious: 'Malveillant',
  },
  statuses: {
    visited: 'Visité',
    warningVisited: 'Averti, visité',
    warningNotVisited: 'Averti, non visité',
  },
};
