import type { remediations as english } from '../../en/response/remediations.ts';
import type { Translation } from '../../translation.ts';

export const remediations: Translation<typeof english> = {
  fields: {
    startedAt: 'Début',
    origin: 'Origine',
    action: 'Action',
    destination: 'Dossier',
    actor: 'Par',
    subject: 'Objet',
    from: 'De',
    verdict: 'Verdict',
    status: 'État',
    total: 'Messages',
    remediated: 'Remédiés',
    read: 'Lus',
    skipped: 'Ignorés',
    failed: 'Échecs',
    timeout: 'Délai dépassé',
    undone: 'Annulés',
    id: 'ID de remédiation',
  },
  origins: {
    manual: 'Manuelle',
    auto: 'Remédiation auto',
    policy: 'Politique',
  },
  undo: 'Annuler',
  states: {
    proposed: 'Proposée',
    dismissed: 'Écartée',
    pending: 'En attente',
    remediated: 'Remédiée',
    partlyFailed: 'Échec partiel',
    failed: 'Échec',
    timeout: 'Délai dépassé',
    skipped: 'Ignorée',
    undone: 'Annulée',
  },
};
