import { maxIndicatorsPerList } from '@mailwarden/validation';

/** The errors of verdicts and indicators. */
export const detectionErrors = {
  NOT_INDICATOR_LIST: { status: 422, message: 'This is not a list: expected plain text or CSV' },
  INDICATOR_COLUMN_UNCLEAR: {
    status: 422,
    message: 'It is unclear which column to read: head it "indicator", and close every quote',
  },
  TOO_MANY_INDICATORS: {
    status: 422,
    message: `A list holds at most ${maxIndicatorsPerList} entries`,
  },
} as const;

export const detectionActions = [
  'verdicts.corrected',
  'indicators.added',
  'indicators.imported',
  'indicators.removed',
] as const;
