import type * as english from '../../en/toolbox/file-verdicts.ts';
import type { Translation } from '../../translation.ts';

export const fileVerdicts: Translation<typeof english.fileVerdicts> = {
  verdicts: {
    clean: 'Sain',
    notFullyScanned: 'Analyse incomplète',
    suspicious: 'Suspect',
    malware: 'Malware',
  },
  reasons: {
    macroAttacks:
      'Une macro démarre seule et appelle un outil courant dans les attaques : {{evidence}}',
    startsProgram: 'Il lance un programme : {{evidence}}',
    embedsProgram: 'Il contient un programme : {{evidence}}',
    macros: 'Il contient des macros.',
    javascript: 'Il contient du JavaScript, comme beaucoup de formulaires.',
    automaticAction: 'Il contient une action qui peut s’exécuter seule : {{evidence}}',
    remoteTemplate: 'Il charge un modèle ou un objet distant : {{evidence}}',
    dde: 'Il appelle un autre programme par DDE : {{evidence}}',
  },
  gaps: {
    password: 'Le contenu protégé par mot de passe n’a pas pu être lu.',
    unreadable: 'Une partie est endommagée ou dans un format non pris en charge.',
    limit: 'Son contenu dépasse les limites : une partie n’a pas été lue.',
    embedded: 'Un fichier incorporé est d’un type qui n’est pas inspecté.',
  },
  wrongExtension: 'Son extension est trompeuse : le contenu est celui d’un fichier .{{type}}.',
  unnamed: '(sans nom)',
};
