import type { ListName } from '@mailwarden/domain';
import { foldText } from '../../text.ts';
import type { FormProblem, RowProblem } from '../lists/terms.ts';
import { readCell } from './cells.ts';
import { findLayout, isComment, isDataRow, type Layout, type Role } from './columns.ts';
import { createExpiryReader, type ExpiryReader } from './expiry.ts';
import { type Row, readRows } from './rows.ts';

/** One entry as it was written, with what its row says about it. Or a line that holds none. */
export interface ListLine {
  line: number;
  input: string;
  /** A title, a header or a comment. */
  isHeading?: boolean;
  problem?: FormProblem | RowProblem;
  list?: ListName;
  note?: string;
  expiresAt?: string;
  isSimulation?: boolean;
}

interface Table extends Layout {
  readExpiry: ExpiryReader;
}

const listWords: [ListName, RegExp][] = [
  ['allow', /^(allow(ed)?|accept|permit|safe|white|autoris(er|ee?s?)|blanche|許可|ホワイト)$/],
  ['block', /^(block(ed)?|deny|reject|black|bloqu(er|ee?s?)|noire|ブロック|拒否|ブラック)$/],
];
/** The text around the list's name in `Blocked senders`, `liste noire` or `allow-list.` */
const aroundListWord = /^(liste|expediteurs?) |[ _-]?(list(ed)?|senders?|リスト)?[.!。]?$/g;

function listNamedBy(cell: string): ListName | undefined {
  const word = cell.length < 30 ? foldText(cell).replace(aroundListWord, '') : '';
  return listWords.find(([, pattern]) => pattern.test(word))?.[0];
}

/** Past the columns that are known, a table has notes and a plain list has more entries. */
function cellsWith(role: Role, { cells }: Row, { roles, headerLine }: Layout): string[] {
  const beyond = headerLine !== null || roles.includes('note') ? 'note' : 'entry';
  return cells.filter((cell, column) => cell !== '' && (roles[column] ?? beyond) === role);
}

function readParticulars(row: Row, layout: Table): Partial<ListLine> {
  const expiresAt = layout.readExpiry(cellsWith('expiry', row, layout)[0] ?? '');
  const [simulation = ''] = cellsWith('simulation', row, layout);
  return {
    list: row.cells.map(listNamedBy).find(Boolean),
    expiresAt: expiresAt ?? undefined,
    isSimulation: /^(true|yes|1|vrai|oui|はい)$/i.test(simulation) || undefined,
    problem: expiresAt === undefined ? 'UNREADABLE_EXPIRY' : undefined,
  };
}

function wholeRow({ line, cells }: Row): ListLine {
  return { line, input: cells.filter(Boolean).join(', ') };
}

function readDataRow(row: Row, layout: Table): ListLine[] {
  const { line } = row;
  const cells = cellsWith('entry', row, layout);
  const hasHeader = layout.headerLine !== null;
  if (cells.length === 0) {
    return [{ ...wholeRow(row), problem: hasHeader ? 'REQUIRED' : 'UNKNOWN_FORMAT' }];
  }
  const particulars = readParticulars(row, layout);
  const notes = cellsWith('note', row, layout).filter((cell) => !listNamedBy(cell));

  return cells.flatMap((cell, position): ListLine | ListLine[] => {
    // Beside an address, a "Domain" column may be only that address's domain.
    if (position > 0 && hasHeader) {
      return { line, input: cell, problem: 'SECOND_ENTRY_COLUMN' };
    }
    const { entries, remark } = readCell(cell);
    if (entries.length === 0) return { line, input: cell, problem: 'UNKNOWN_FORMAT' };
    const note = [remark, ...notes].filter(Boolean).join(', ') || undefined;
    return entries.map((input) => ({ line, input, note, ...particulars }));
  });
}

/** Whether a row above the first entry is a title. A mistyped entry must not pass for one. */
function isHeading({ cells }: Row): boolean {
  return !cells.some((cell) => {
    const { entries, remark } = readCell(cell);
    return !remark && entries.some((entry) => /@|\p{L}.*\.|(\d+\.){3}/u.test(entry.slice(0, 600)));
  });
}

/** Reads a plain list or a table. Every line that is not empty is accounted for. */
export function readListFile(text: string): ListLine[] {
  const rows = readRows(text);
  const firstData = Math.max(0, rows.findIndex(isDataRow));
  const layout = findLayout(rows, firstData);
  const expiries = rows.flatMap((row) => cellsWith('expiry', row, layout));
  const table = { ...layout, readExpiry: createExpiryReader(expiries) };
  const header = rows.find(({ line }) => line === layout.headerLine);

  return rows.flatMap((row, position) => {
    const isAbove = header ? row.line <= header.line : position < firstData && isHeading(row);
    const repeatsHeader = row.cells.join() === header?.cells.join();
    const holdsNoEntry = isAbove || repeatsHeader || isComment(row.cells);
    return holdsNoEntry ? { ...wholeRow(row), isHeading: true } : readDataRow(row, table);
  });
}
