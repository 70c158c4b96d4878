import Papa from 'papaparse';

const columns = [
  'value',
  'kind',
  'list',
  'note',
  'expiresAt',
  'isSimulation',
  'author',
  'createdAt',
  'hits',
  'lastHitAt',
] as const;

export type ExportedEntry = Record<(typeof columns)[number], string | number | boolean | null>;

/** CSV that Excel opens as UTF-8 and runs no formula from, and that `readListFile` reads back. */
export function writeListFile(entries: ExportedEntry[]): string {
  const rows = entries.map((entry) => columns.map((column) => entry[column]));
  return `\ufeff${Papa.unparse([[...columns], ...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
