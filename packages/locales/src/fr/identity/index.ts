import type { texts as english } from '../../en/identity/index.ts';
import type { Translation } from '../../translation.ts';

export const texts: Translation<typeof english> = {
  errors: {},
  auditActions: {
    session: {
      signedIn: 'Connexion',
      signInFailed: 'Échec de connexion',
      signedOut: 'Déconnexion',
      accountCreated: 'Compte créé',
      passwordReset: 'Mot de passe réinitialisé',
    },
    workspaces: { entered: 'Entrée dans l’espace de travail' },
  },
};
