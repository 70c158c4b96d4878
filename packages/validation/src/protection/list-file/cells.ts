import { parseEntry } from '../lists/parse-entry.ts';
import { splitEntries } from '../lists/split-entries.ts';

/**
 * Whether a word was meant as an entry, valid or not: `a..example` was, and `partner` or `e.g.` was
 * not.
 */
function looksLikeEntry(word: string): boolean {
  return /[@＠]|[^.][.．。\]].*[\p{L}\p{N}*]{2}|\d[.．]\d|:.*:|\*\./u.test(word.slice(0, 600));
}

export function isValidEntry(text: string): boolean {
  return typeof parseEntry(text) !== 'string';
}

export interface CellContent {
  entries: string[];
  remark: string;
}

/**
 * The entries with which a cell begins. From the first ordinary word on it is a remark, so that
 * `a.example sent through gmail.com` lists one domain and a title lists none.
 */
export function readCell(cell: string): CellContent {
  const [, body = '', comment = ''] = /^(.*?)(?:(?:^|\s)(?:#|\/\/)(.*))?$/s.exec(cell) ?? [];
  const words = splitEntries(body);
  const end = words.findIndex((word) => !looksLikeEntry(word));
  if (end === -1) return { entries: words, remark: comment.trim() };

  const entries = words.slice(0, end);
  const start = entries.reduce((at, word) => endOf(word, cell, at), 0);
  return { entries, remark: cell.slice(start).replace(/^[\s,;:–—-]+/, '') };
}

/**
 * Where a word ends in its cell. It is matched part by part, since its spaces have been collapsed.
 */
function endOf(word: string, cell: string, from: number): number {
  return word.split(' ').reduce((at, part) => cell.indexOf(part, at) + part.length, from);
}
