export const maxQueryLength = 2000;
export const maxQueryTerms = 50;

/** What a key accepts: any text, an address or range, a digest, or one of a list of names. */
export type ValueKind = 'text' | 'ip' | 'hash' | readonly string[];

/** The keys of one log. */
export type SearchKeys<Key extends string = string> = Readonly<Record<Key, ValueKind>>;

/** Where a token stands in the query, in UTF-16 units. The end is excluded. */
export interface Span {
  start: number;
  end: number;
}

export interface SearchTerm<Key extends string = string> {
  /** The term's key, or null for bare words. */
  key: Key | null;
  operator: 'contains' | 'is';
  /** The term matches if any one of these values does. */
  values: string[];
  negated: boolean;
}

export type SearchErrorCode =
  | 'SEARCH_DUPLICATE_CRITERIA'
  | 'SEARCH_UNKNOWN_CRITERIA'
  | 'SEARCH_INVALID_VALUE'
  | 'SEARCH_SYNTAX'
  | 'SEARCH_TOO_LONG';

export interface SearchError extends Span {
  code: SearchErrorCode;
}

export type ParsedSearch<Key extends string> =
  { ok: true; terms: SearchTerm<Key>[] } | { ok: false; error: SearchError };
