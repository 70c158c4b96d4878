import type { reportedEmails as english } from '../../en/response/reported-emails.ts';
import type { Translation } from '../../translation.ts';

export const reportedEmails: Translation<typeof english> = {
  fields: {
    reportedAt: 'Signalé le',
    subject: 'Objet',
    from: 'De',
    verdict: 'Verdict',
    reportCount: 'Signalements',
    reporters: 'Auteurs',
    reportedBy: 'Signalé par',
    status: 'État',
    id: 'ID du groupe',
  },
  reporterKinds: {
    user: 'Utilisateur',
    admin: 'Administrateur',
  },
  states: {
    open: 'Ouvert',
    remediated: 'Remédié',
    closed: 'Clos',
  },
};
