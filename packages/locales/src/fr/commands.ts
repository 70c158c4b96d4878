import type { commands as english } from '../en/commands.ts';
import type { Translation } from '../translation.ts';

export const commands: Translation<typeof english> = {
  palette: 'Palette de commandes',
  open: 'Commandes',
  placeholder: 'Page, commande ou recherche d’e-mails',
  groups: { pages: 'Pages', preferences: 'Préférences', account: 'Compte', search: 'Recherche' },
  searchEmails: 'Rechercher « {{query}} » dans le journal des e-mails',
  switchLanguage: 'Langue : {{name}}',
  switchWorkspace: 'Passer à l’espace {{name}}',
  noMatch: 'Aucune commande ne correspond',
  hints: { move: 'Parcourir', choose: 'Choisir' },
  shortcuts: {
    title: 'Raccourcis clavier',
    palette: 'Ouvrir la palette de commandes',
    search: 'Rechercher dans le journal affiché',
    next: 'Ligne suivante',
    previous: 'Ligne précédente',
    open: 'Ouvrir la ligne sélectionnée',
    select: 'Sélectionner la ligne',
    close: 'Fermer ou revenir au journal',
    help: 'Afficher ces raccourcis',
  },
};
