import type { auditActions as english } from '../../en/developers/audit-actions.ts';
import type { Translation } from '../../translation.ts';

export const auditActions: Translation<typeof english> = {
  developers: {
    credentialCreated: 'Identifiant d’API créé',
    credentialRotated: 'Secret d’un identifiant d’API renouvelé',
    credentialRevoked: 'Identifiant d’API révoqué',
  },
};
