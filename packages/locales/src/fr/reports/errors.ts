import type { errors as english } from '../../en/reports/errors.ts';
import type { Translation } from '../../translation.ts';

export const errors: Translation<typeof english> = {
  SMTP_URL_REQUIRED:
    'Aucun relais de messagerie n’est configuré. Demandez à l’exploitant de définir SMTP_URL.',
  TOO_MANY_SCHEDULES: 'Impossible de programmer d’autres rapports. Supprimez-en un d’abord.',
};
