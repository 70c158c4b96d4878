import Papa from 'papaparse';
import { isValidEntry } from './cells.ts';

export interface Row {
  /** The line on which the row begins, from 1. */
  line: number;
  cells: string[];
}

const delimiters = ['\t', ';', ',', '|'];
const sampleLines = 100;

function parse(text: string, delimiter: string): string[][] | null {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 ? data : null;
}

/** A quote that is not CSV's, as in `"Doe, Ana" <ana@example.com>`, must not swallow later lines. */
function parseLeniently(text: string, delimiter: string): string[][] {
  return (
    parse(text, delimiter) ??
    text.split('\n').map((line) => {
      if (!line.includes('"')) return line.split(delimiter);
      return parse(line, delimiter)?.[0] ?? (delimiter === ',' ? [line] : line.split(delimiter));
    })
  );
}

/** Picks the delimiter that puts the most entries in cells of their own. */
function chooseDelimiter(text: string): string {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  if (declared && delimiters.includes(declared)) return declared;

  const sample = text.trimStart().slice(0, 20_000).split('\n', sampleLines).join('\n');
  const scores = delimiters.map((delimiter) => {
    const rows = parseLeniently(sample, delimiter);
    const withEntry = rows.filter((cells) => cells.some(isValidEntry));
    return withEntry.length + withEntry.filter((cells) => cells.length > 1).length;
  });
  return delimiters[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Undoes what keeps a spreadsheet from taking a cell for a formula or a number. */
function tidyCell(cell: string): string {
  return cell
    .trim()
    .replace(/^'(?=[=+@-])/, '')
    .replace(/^="(.*)"$/, '$1');
}

/** Every row that is not empty. */
export function readRows(saved: string): Row[] {
  const text = saved
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '');
  let line = 1;
  return parseLeniently(text, chooseDelimiter(text)).flatMap((cells) => {
    const row = { line, cells: cells.map(tidyCell) };
    line += cells.join('').split('\n').length;
    return row.cells.some(Boolean) ? row : [];
  });
}
