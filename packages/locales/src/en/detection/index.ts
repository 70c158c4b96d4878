import { reasons } from '../reasons.ts';
import { corrections } from './corrections.ts';
import { indicators } from './indicators.ts';

export const texts = {
  reasons,
  corrections,
  indicators,
  errors: {
    NOT_INDICATOR_LIST: 'This is not a list. Save it as plain text or CSV.',
    INDICATOR_COLUMN_UNCLEAR:
      'It is unclear which column to read. Put the heading “indicator” above it, and close every quotation mark.',
    TOO_MANY_INDICATORS: 'A list holds at most 50,000 entries. Split the file.',
  },
  auditActions: {
    verdicts: {
      corrected: 'Verdict corrected',
    },
    indicators: {
      added: 'Marked as malicious',
      imported: 'Indicators imported',
      removed: 'Indicators removed',
    },
  },
};
