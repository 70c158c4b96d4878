import { isUtf8 } from 'node:buffer';
import {
  type Indicator,
  type IndicatorProblem,
  maxIndicatorsPerList,
} from '@mailwarden/validation';
import iconv from 'iconv-lite';
import { asBuffer } from '../files/bytes.ts';
import { utf16Encoding } from '../files/saved-text.ts';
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
/** Binary files, JSON, XML, HTML and RTF. */
const otherFormat = /\0|^\s*(?:\{|\[\s*[{"\]]|<[?!a-z]+[ >]|%PDF)/i;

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

/** Excel saves in the system's code page, which for our users is one of these two. */
function decode(file: Buffer): string {
  const unicode = utf16Encoding(file) ?? (isUtf8(file) && 'utf-8');
  if (unicode) return iconv.decode(file, unicode);
  const japanese = iconv.decode(file, 'cp932');
  return /[\u3041-\u30ff]/.test(japanese) ? japanese : iconv.decode(file, 'cp1252');
}

/** Reads a list of indicators as a feed, an editor or a spreadsheet saved it. */
export function readIndicatorList(
  file: Uint8Array,
  ownDomains: readonly string[],
): ReadIndicators | { refusal: Refusal } {
  const text = decode(asBuffer(file));
  if (otherFormat.test(text)) return { refusal: 'NOT_INDICATOR_LIST' };
  const entries = listEntries(text);
  if (!entries) return { refusal: 'INDICATOR_COLUMN_UNCLEAR' };
  if (entries.length === 0) return { refusal: 'EMPTY_FILE' };
  if (entries.length > maxIndicatorsPerList) return { refusal: 'TOO_MANY_INDICATORS' };
  return readIndicators(entries, ownDomains);
}
