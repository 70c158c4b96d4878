import type { remoteIsolation as english } from '../../en/links/remote-isolation.ts';
import type { Translation } from '../../translation.ts';

export const remoteIsolation: Translation<typeof english> = {
  fields: {
    reportedAt: 'Signalé le',
    reporter: 'Auteur',
    judgedBy: 'Qualifié par',
  },
  statuses: {
    open: 'À examiner',
    malicious: 'Malveillant',
    safe: 'Sûr',
  },
};
