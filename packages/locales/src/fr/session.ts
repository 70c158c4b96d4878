import type { session as english } from '../en/session.ts';
import type { Translation } from '../translation.ts';

export const session: Translation<typeof english> = {
  title: 'Connexion à Mailwarden',
  subtitle: 'Voyez ce qui arrive dans vos boîtes, et pourquoi.',
  email: 'Adresse e-mail',
  password: 'Mot de passe',
  signIn: 'Se connecter',
  logOut: 'Se déconnecter',
  greeting: 'Bonjour, {{name}}',
  authorizing: 'Connexion en cours…',
  roles: {
    help_desk: 'Support',
    soc: 'Analyste SOC',
    reseller: 'Revendeur',
    administrator: 'Administrateur',
    'admin.vade': 'Administrateur de la plateforme',
  },
};
