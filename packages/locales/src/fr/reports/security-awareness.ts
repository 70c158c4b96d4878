import type { securityAwareness as english } from '../../en/reports/security-awareness.ts';
import type { Translation } from '../../translation.ts';

export const securityAwareness: Translation<typeof english> = {
  service: 'Votre service de formation',
  linked:
    'Exportez la liste ci-dessous, puis inscrivez ces personnes dans votre service de formation.',
  notLinked:
    'Aucun service de formation n’est lié. L’exploitant peut en lier un avec SECURITY_AWARENESS_URL. La liste ci-dessous s’exporte vers n’importe lequel.',
  open: 'Ouvrir le service',
  people: 'Personnes à former en priorité',
  shown: 'Les {{shown, number}} premières sur {{total, number}}. L’export les contient toutes.',
  columns: {
    address: 'Adresse e-mail',
    clicks: 'Clics sur des liens à risque',
    attacks: 'Menaces hors spam',
  },
};
