import type { errors as english } from '../../en/links/errors.ts';
import type { Translation } from '../../translation.ts';

export const errors: Translation<typeof english> = {
  LINK_STILL_BLOCKED:
    'Un indicateur portant sur le domaine ou la page de ce lien le bloque encore. Retirez d’abord cet indicateur dans la boîte à outils.',
  LINK_TOO_BROAD:
    'Il s’agit de la page d’accueil de votre domaine ou d’un service partagé. La marquer toucherait du courrier légitime.',
  HEADER_TOO_LONG: 'L’en-tête est trop long',
  FOOTER_TOO_LONG: 'Le pied de page est trop long',
  PUBLIC_URL_REQUIRED:
    'Les liens réécrits ont besoin d’une adresse de destination. Demandez à l’exploitant de définir PUBLIC_URL.',
  REWRITING_NEEDS_PROTECTION:
    'Les liens ne sont réécrits qu’en mode protection. Activez-le dans les paramètres généraux.',
  REWRITING_IS_ON: 'Désactivez d’abord la réécriture des liens.',
  NO_REWRITTEN_MAIL: 'Aucune boîte connectée ne contient de lien réécrit.',
};
