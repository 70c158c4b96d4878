import type { addOns as english } from '../en/add-ons.ts';
import type { Translation } from '../translation.ts';

export const addOns: Translation<typeof english> = {
  names: {
    t2i: 'Renseignement et investigation sur les menaces',
    rbi: 'Isolation du navigateur à distance',
  },
  locked: 'module requis',
  needed: 'Cette page nécessite un module dont votre espace de travail ne dispose pas.',
  learnMore: 'Découvrir ce module',
  loadFailed:
    'Les modules n’ont pas pu être chargés : certaines pages risquent de ne pas s’ouvrir.',
};
