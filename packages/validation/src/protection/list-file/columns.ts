import { foldText } from '../../text.ts';
import { isValidEntry, readCell } from './cells.ts';
import type { Row } from './rows.ts';

export type Role = 'entry' | 'note' | 'expiry' | 'simulation' | 'other';

export interface Layout {
  roles: Role[];
  /** The line that names the columns, if one does. */
  headerLine: number | null;
}

/**
 * Column headings that products and people use, in English, French and Japanese. The first match
 * wins.
 */
const headings: [Role, RegExp][] = [
  ['expiry', /expir|echeance|valid until|remove on|期限/],
  ['simulation', /simulation|訓練/],
  ['note', /note|comment|remar|description|reason|raison|motif|メモ|備考|コメント|理由|説明/],
  ['other', /by\b|\bpar\b|author|auteur|owner|recipient|destinataire|type|kind|登録者|作成者|宛先/],
  ['entry', /value|valeur|entr(y|ie|ee)|sender|expediteur|mail|courriel|add?ress|domain|\bips?\b/],
  ['entry', /値|送信者|差出人|メール|アドレス|ドメイン|エントリ/],
];

const sampleRows = 200;

function roleOfHeading(cell: string): Role {
  const heading = foldText(cell).replaceAll('_', ' ');
  return headings.find(([, pattern]) => pattern.test(heading))?.[0] ?? 'other';
}

const holdsEntry = (cell: string): boolean => readCell(cell).entries.some(isValidEntry);

export function isDataRow({ cells }: Row): boolean {
  return !isComment(cells) && cells.some(holdsEntry);
}

export function isComment([first = '']: string[]): boolean {
  return /^(#|\/\/)/.test(first);
}

function cellsOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);
}

/**
 * Guesses a column's role. A column of entries has little else, while notes name only an occasional
 * domain.
 */
function guessRole(cells: string[]): Role {
  const contents = cells.map(readCell);
  const bare = contents.filter(({ entries, remark }) => entries.length > 0 && !remark);
  if (bare.length > cells.length / 2) return 'entry';
  return cells.some((cell) => /\p{L}/u.test(cell)) ? 'note' : 'other';
}

function guessRoles(data: Row[], width: number): Role[] {
  const columns = Array.from({ length: width }, (_, column) => cellsOf(data, column));
  const roles = columns.map((cells) => (cells.length === 0 ? 'entry' : guessRole(cells)));
  const first = columns.findIndex((cells) => cells.some(holdsEntry));
  const hasEntries = roles.some((role, column) => role === 'entry' && columns[column]?.length);
  return hasEntries || first === -1 ? roles : roles.with(first, 'entry');
}

/** A header is believed when it names a column of entries, and entries are found under it. */
function readHeader(row: Row, data: Row[]): Layout | null {
  const roles = row.cells.map((cell, column): Role => {
    const role = roleOfHeading(cell);
    const cells = cellsOf(data, column);
    return role === 'entry' && cells.length > 0 && !cells.some(holdsEntry) ? 'other' : role;
  });
  const hasEntries = roles.some((role, column) => role === 'entry' && cellsOf(data, column).length);
  const isTitle = row.cells.filter(Boolean).length === 1;
  return hasEntries && !isTitle ? { roles, headerLine: row.line } : null;
}

/** What each column holds, by its heading or else by its content. */
export function findLayout(rows: Row[], firstData: number): Layout {
  const data = rows
    .slice(firstData, firstData + sampleRows)
    .filter(({ cells }) => !isComment(cells));
  const above = rows.slice(Math.max(0, firstData - sampleRows), firstData).reverse();
  const header = above.map((row) => readHeader(row, data)).find(Boolean);
  const width = data.reduce((widest, { cells }) => Math.max(widest, cells.length), 1);
  return header ?? { roles: guessRoles(data, width), headerLine: null };
}
