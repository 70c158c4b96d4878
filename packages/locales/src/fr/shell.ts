import type { shell as english } from '../en/shell.ts';
import type { Translation } from '../translation.ts';

export const shell: Translation<typeof english> = {
  skip: 'Aller au contenu',
  navigation: 'Navigation principale',
  toggleSidebar: 'Afficher ou réduire le menu',
  home: 'Accueil de Mailwarden',
  toDark: 'Passer en mode sombre',
  toLight: 'Passer en mode clair',
  language: 'Langue',
  announcements: 'Nouveautés',
  documentation: 'Documentation',
  copyright: '© {{year}} Mailwarden',
  allEmails: 'Tous les e-mails',
  openTabs: 'Onglets ouverts',
  invalidConfig: 'La configuration de la console n’est pas valide. Veuillez actualiser la page.',
  refreshPage: 'Actualiser',
  notFound: {
    title: 'page introuvable',
    text: 'vous ne retrouvez pas votre chemin ?',
    toDashboard: 'revenir au tableau de bord',
    toLogin: 'revenir à la page de connexion',
  },
  license: {
    expired: 'Votre licence a expiré. Contactez votre partenaire pour la renouveler.',
    suspended: 'Votre licence est suspendue. Contactez votre partenaire pour la rétablir.',
  },
};
