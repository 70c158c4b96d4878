import type { session as english } from '../en/session.ts';
import type { Translation } from '../translation.ts';

export const session: Translation<typeof english> = {
  endedForPartner:
    'Votre session a pris fin, ou le client a désactivé l’accès partenaire. Reconnectez-vous.',
  title: 'Connexion à Mailwarden',
  subtitle: 'Voyez ce qui arrive dans vos boîtes, et pourquoi.',
  email: 'Adresse e-mail',
  password: 'Mot de passe',
  signIn: 'Se connecter',
  logOut: 'Se déconnecter',
  greeting: 'Bonjour, {{name}}',
  authorizing: 'Connexion en cours…',
  notAuthorized: 'La connexion n’a pas abouti',
  noSession: 'Votre connexion n’a pas pu être confirmée.',
  toSignIn: 'Aller à la page de connexion',
  logoutFailed:
    'Le serveur n’a pas confirmé la déconnexion. Votre session est peut-être encore ouverte dans ce navigateur.',
  roles: {
    help_desk: 'Support',
    soc: 'Analyste SOC',
    reseller: 'Revendeur',
    administrator: 'Administrateur',
    'admin.vade': 'Administrateur de la plateforme',
  },
};
