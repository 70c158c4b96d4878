import { keyAndValue } from './parse.ts';
import { lastValue, quote, tokenize, unquote } from './tokenize.ts';
import type { SearchKeys, Span } from './types.ts';

/** What is being typed at the caret, and the part of the query that a completion replaces. */
export interface CompletionPoint extends Span {
  /** Null while the key itself is being typed. */
  key: string | null;
  typed: string;
}

/** Null where nothing can be completed: inside a token, or after a key that the log lacks. */
export function findCompletionPoint(
  query: string,
  caret: number,
  keys: SearchKeys,
): CompletionPoint | null {
  const token = tokenize(query).find(({ start, end }) => start < caret && caret <= end);
  if (!token)
    return /\S/.test(query.charAt(caret))
      ? null
      : { key: null, typed: '', start: caret, end: caret };
  if (caret < token.end) return null;

  const body = token.text.replace(/^-/, '');
  const { name, rest = '' } = keyAndValue.exec(body)?.groups ?? {};
  if (name === undefined) return { key: null, typed: body, start: caret - body.length, end: caret };
  const key = Object.keys(keys).find((each) => each.toLowerCase() === name.toLowerCase());
  if (!key) return null;

  const last = lastValue(rest);
  const typed = unquote(last).replace(/^"/, '');
  return { key, typed, start: caret - last.length, end: caret };
}

/** The query with a key or a value put in, and where the caret goes. */
export function applyCompletion(
  query: string,
  point: CompletionPoint,
  choice: string,
): { query: string; caret: number } {
  const upToCaret = query.slice(0, point.start) + (point.key ? `${quote(choice)} ` : `${choice}:`);
  const rest = query.slice(point.end);
  return { query: upToCaret + (point.key ? rest.trimStart() : rest), caret: upToCaret.length };
}
