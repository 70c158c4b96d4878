import type { events as english } from '../../en/investigation/events.ts';
import type { Translation } from '../../translation.ts';

export const events: Translation<typeof english> = {
  count_one: '{{count, number}} événement',
  count_many: '{{count, number}} événements',
  count_other: '{{count, number}} événements',
  searchPlaceholder: 'Rechercher des mots, ou actor: action: ip: details:',
  noMatch: 'Aucun événement ne correspond',
  system: 'Système',
  before: 'Avant',
  after: 'Après',
  setting: 'Champ',
  openEmail: 'Ouvrir l’e-mail',
  fields: {
    time: 'Date',
    action: 'Événement',
    actor: 'Auteur',
    ip: 'Adresse IP',
    details: 'Détails',
  },
  kinds: {
    signIn: 'Connexion',
    change: 'Modification',
    access: 'Accès aux données',
    failure: 'Échec',
  },
};
