import { parseIpRange } from '../ip-range.ts';
import { foldText, refang } from '../text.ts';
import { hasOpenQuote, quote, splitValues, tokenize, unquote } from './tokenize.ts';
import {
  maxQueryLength,
  maxQueryTerms,
  type ParsedSearch,
  type SearchErrorCode,
  type SearchKeys,
  type SearchTerm,
  type ValueKind,
} from './types.ts';

export const keyAndValue = /^(?<name>[a-z][a-z_]*):(?<exact>=?)(?<rest>.*)$/is;

function findName<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  return names.find((name) => name.toLowerCase() === typed.toLowerCase());
}

/** `Re:`, `https://…` and `fe80::1` look like a key, but are pasted text. */
function isPastedText(name: string, rest: string): boolean {
  return (
    rest === '' ||
    rest.startsWith('//') ||
    /^(re|fwd?|tr|mailto)$/i.test(name) ||
    parseIpRange(`${name}:${rest}`) !== null
  );
}

function readValue(kind: ValueKind, value: string): string | undefined {
  if (kind === 'text') return value;
  if (kind === 'ip') return parseIpRange(value) ? value : undefined;
  if (kind === 'hash') return /^[\da-f]{8,64}$/i.test(value) ? value.toLowerCase() : undefined;
  return findName(kind, value);
}

function readValues(kind: ValueKind, items: string[]): string[] | SearchErrorCode {
  const typed = items.map((item) => refang(unquote(item)).trim());
  if (typed.some((value) => foldText(value) === '')) return 'SEARCH_SYNTAX';
  const values = typed.map((value) => readValue(kind, value));
  return values.every((value) => value !== undefined) ? values : 'SEARCH_INVALID_VALUE';
}

function readTerm<Key extends string>(
  text: string,
  keys: SearchKeys<Key>,
): SearchTerm<Key> | SearchErrorCode {
  if (hasOpenQuote(text)) return 'SEARCH_SYNTAX';
  const negated = text.length > 1 && text.startsWith('-');
  const body = negated ? text.slice(1) : text;
  const { name = '', exact = '', rest = '' } = keyAndValue.exec(body)?.groups ?? {};
  const key = findName(Object.keys(keys) as Key[], name) ?? null;
  if (name && !key && !isPastedText(name, exact + rest)) return 'SEARCH_UNKNOWN_CRITERIA';

  const values = key ? readValues(keys[key], splitValues(rest)) : readValues('text', [body]);
  if (typeof values === 'string') return values;
  return { key, operator: key && exact ? 'is' : 'contains', values, negated };
}

/** Reads a query against the keys of one log. It never throws: the first error is the result. */
export function parseSearch<Key extends string>(
  query: string,
  keys: SearchKeys<Key>,
): ParsedSearch<Key> {
  const tokens = query.length > maxQueryLength ? null : tokenize(query);
  if (!tokens || tokens.length > maxQueryTerms) {
    return { ok: false, error: { code: 'SEARCH_TOO_LONG', start: 0, end: query.length } };
  }

  const terms: SearchTerm<Key>[] = [];
  for (const { text, start, end } of tokens) {
    const term = readTerm(text, keys);
    if (typeof term === 'string') return { ok: false, error: { code: term, start, end } };
    if (
      term.key &&
      terms.some(({ key, negated }) => key === term.key && negated === term.negated)
    ) {
      return { ok: false, error: { code: 'SEARCH_DUPLICATE_CRITERIA', start, end } };
    }
    terms.push(term);
  }
  return { ok: true, terms };
}

/** The query that parses to these terms. */
export function printSearch(terms: readonly SearchTerm[]): string {
  return terms
    .map(({ key, operator, values, negated }) => {
      const prefix = key ? `${key}:${operator === 'is' ? '=' : ''}` : '';
      return `${negated ? '-' : ''}${prefix}${values.map(quote).join(',')}`;
    })
    .join(' ');
}

/** The query with one more term, which takes the place of any that it would repeat. */
export function withTerm(query: string, keys: SearchKeys, term: SearchTerm): string {
  const parsed = parseSearch(query, keys);
  const others = (parsed.ok ? parsed.terms : []).filter(
    ({ key, negated }) => key !== term.key || negated !== term.negated,
  );
  return printSearch([...others, term]);
}
