import type { logs as english } from '../en/logs.ts';
import type { Translation } from '../translation.ts';

export const logs: Translation<typeof english> = {
  search: 'Rechercher',
  period: 'Période',
  refresh: 'Actualiser',
  periods: {
    '1h': 'Dernière heure',
    '4h': '4 dernières heures',
    '1d': '24 dernières heures',
    '7d': '7 derniers jours',
    '30d': '30 derniers jours',
    '90d': '90 derniers jours',
  },
  useCommas: 'Pour accepter plusieurs valeurs, séparez-les par une virgule : clé:a,b',
  knownKeys: 'Critères connus : {{keys}}',
  knownValues: 'Valeurs connues : {{values}}',
  widen: 'Chercher sur 90 jours',
  clearSearch: 'Effacer la recherche',
};
