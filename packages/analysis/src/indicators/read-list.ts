import { type Indicator, type IndicatorProblem, maxIndicatorsPerList } from '@mailwarden/domain';
import { decodeListFile } from '@mailwarden/validation';
import { storableText } from '../storable-text.ts';
import { type ListEntry, listEntries } from './list-entries.ts';
import { parseIndicator } from './parse-indicator.ts';

export interface ReadIndicators {
  indicators: Indicator[];
  rejected: (ListEntry & { code: IndicatorProblem })[];
}

type Refusal =
  'EMPTY_FILE' | 'NOT_INDICATOR_LIST' | 'INDICATOR_COLUMN_UNCLEAR' | 'TOO_MANY_INDICATORS';

const maxQuotedLength = 200;
/** JSON, XML and HTML. */
const otherFormat = /^\s*(?:\{|\[\s*[{"\]]|<[?!a-z]+[ >])/i;

export function readIndicators(
  entries: readonly ListEntry[],
  ownDomains: readonly string[],
): ReadIndicators {
  const read: ReadIndicators = { indicators: [], rejected: [] };
  for (const { line, input } of entries) {
    const parsed = parseIndicator(input, ownDomains);
    if ('kind' in parsed) read.indicators.push(parsed);
    else
      read.rejected.push({
        line,
        input: storableText(input, maxQuotedLength),
        code: parsed.problem,
      });
  }
  return read;
}

/** Reads a list of indicators as a feed, an editor or a spreadsheet saved it. */
export function readIndicatorList(
  file: Uint8Array,
  ownDomains: readonly string[],
): ReadIndicators | { refusal: Refusal } {
  const text = decodeListFile(file);
  if (text === null || otherFormat.test(text)) return { refusal: 'NOT_INDICATOR_LIST' };
  const entries = listEntries(text);
  if (!entries) return { refusal: 'INDICATOR_COLUMN_UNCLEAR' };
  if (entries.length === 0) return { refusal: 'EMPTY_FILE' };
  if (entries.length > maxIndicatorsPerList) return { refusal: 'TOO_MANY_INDICATORS' };
  return readIndicators(entries, ownDomains);
}
