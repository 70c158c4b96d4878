import type { timeOfClick as english } from '../../en/links/time-of-click.ts';
import type { Translation } from '../../translation.ts';

export const timeOfClick: Translation<typeof english> = {
  fields: {
    clickedAt: 'Clic',
    to: 'Destinataire',
    url: 'URL',
    verdict: 'Verdict',
    status: 'État',
    from: 'De',
    subject: 'Objet',
    ip: 'Adresse IP',
  },
  verdicts: {
    clean: 'Sain',
    doubtful: 'Douteux',
    malicious: 'Malveillant',
  },
  statuses: {
    visited: 'Visité',
    warningVisited: 'Averti, visité',
    warningNotVisited: 'Averti, non visité',
  },
};
