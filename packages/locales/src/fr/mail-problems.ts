import type { mailProblems as english } from '../en/mail-problems.ts';
import type { Translation } from '../translation.ts';

export const mailProblems: Translation<typeof english> = {
  EMPTY_FILE: 'Le fichier est vide.',
  NOT_MAIL: 'Ce n’est pas un e-mail. Utilisez un fichier .eml, mbox ou Outlook .msg.',
  ARCHIVE_FILE:
    'Il s’agit d’une archive compressée. Décompressez-la et utilisez les fichiers qu’elle contient.',
  OUTLOOK_STORE:
    'Il s’agit d’un fichier de données Outlook (.pst ou .ost). Enregistrez d’abord ses messages au format .msg ou mbox.',
  MESSAGE_TOO_LARGE: 'Le message dépasse 64 Mo.',
  MESSAGE_MALFORMED: 'Le message est endommagé et illisible.',
  MESSAGE_TOO_COMPLEX: 'Le message est trop complexe pour être lu dans les limites prévues.',
  MESSAGE_FAILED:
    'Son enregistrement a échoué plusieurs fois et il a été mis de côté. Le journal du service en donne la cause.',
  FILE_NOT_FOUND: 'Ce fichier ou dossier n’existe pas.',
  FILE_UNREADABLE: 'Impossible d’ouvrir le fichier.',
};
