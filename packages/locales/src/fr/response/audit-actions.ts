import type { auditActions as english } from '../../en/response/audit-actions.ts';
import type { Translation } from '../../translation.ts';

export const auditActions: Translation<typeof english> = {
  mailboxes: {
    connected: 'Messagerie connectée',
    changed: 'Connexion de messagerie modifiée',
    disconnected: 'Messagerie déconnectée',
    backfillStarted: 'Reprise de l’historique lancée',
    reportMailboxChanged: 'Boîte de signalement modifiée',
  },
  remediations: {
    started: 'Remédiation lancée',
    proposed: 'Remédiation proposée',
    approved: 'Remédiation approuvée',
    dismissed: 'Remédiation écartée',
    withdrawn: 'Remédiation retirée',
    retried: 'Remédiation relancée',
    undone: 'Remédiation annulée',
    exported: 'Remédiations exportées',
  },
  reportedEmails: {
    reported: 'E-mail signalé',
    closed: 'Signalement clos',
    reopened: 'Signalement rouvert',
    exported: 'E-mails signalés exportés',
  },
};
