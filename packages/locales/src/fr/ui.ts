import type { ui as english } from '../en/ui.ts';
import type { Translation } from '../translation.ts';

export const ui: Translation<typeof english> = {
  error: 'Erreur',
  errorOccurred: 'Une erreur s’est produite',
  loadFailed: 'Le chargement a échoué',
  notAvailable: 'Non disponible',
  retry: 'Réessayer',
  requestId: 'ID de requête',
  loading: 'Chargement…',
  close: 'Fermer',
  closeNamed: 'Fermer {{name}}',
  clear: 'Effacer',
  copy: 'Copier',
  copied: 'Copié',
  required: 'Champ obligatoire',
  showPassword: 'Afficher le mot de passe',
  hidePassword: 'Masquer le mot de passe',
  comingSoon: 'bientôt disponible',
  notifications: 'Notifications',
  paging: {
    label: 'Pages',
    perPage: 'Par page',
    previous: 'Page précédente',
    next: 'Page suivante',
    first: 'Première page',
    last: 'Dernière page',
    page: 'Page {{page}}',
    range: '{{first, number}}–{{last, number}} sur {{total, number}}',
  },
};
