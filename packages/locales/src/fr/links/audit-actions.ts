import type { auditActions as english } from '../../en/links/audit-actions.ts';
import type { Translation } from '../../translation.ts';

export const auditActions: Translation<typeof english> = {
  urlProtection: {
    changed: 'Protection des URL modifiée',
    keyRotated: 'Clé des liens renouvelée',
    linksRestored: 'Liens d’origine rétablis',
  },
  timeOfClick: {
    exported: 'Clics exportés',
  },
  remoteIsolation: {
    judged: 'Lien signalé qualifié',
    exported: 'Liens signalés exportés',
  },
};
