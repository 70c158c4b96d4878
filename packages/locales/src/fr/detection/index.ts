import type { texts as english } from '../../en/detection/index.ts';
import type { Translation } from '../../translation.ts';
import { reasons } from '../reasons.ts';
import { corrections } from './corrections.ts';
import { indicators } from './indicators.ts';

export const texts: Translation<typeof english> = {
  reasons,
  corrections,
  indicators,
  errors: {
    NOT_INDICATOR_LIST: 'Ce fichier n’est pas une liste. Enregistrez-le au format texte ou CSV.',
    INDICATOR_COLUMN_UNCLEAR:
      'Impossible de savoir quelle colonne lire. Donnez-lui l’en-tête « indicateur » et fermez tous les guillemets.',
    TOO_MANY_INDICATORS: 'Une liste compte 50 000 entrées au plus. Scindez le fichier.',
  },
  auditActions: {
    verdicts: {
      corrected: 'Verdict corrigé',
    },
    indicators: {
      added: 'Marqué comme malveillant',
      imported: 'Indicateurs importés',
      removed: 'Indicateurs supprimés',
    },
  },
};
