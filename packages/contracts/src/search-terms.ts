import { parseSearch, type SearchKeys, type SearchTerm } from '@mailwarden/validation';
import { ApiError } from './errors.ts';

/** @throws {ApiError} with the code of the first mistake, and its place as the reason. */
export function readSearchTerms(query: string, keys: SearchKeys): SearchTerm[] {
  const parsed = parseSearch(query, keys);
  if (parsed.ok) return parsed.terms;
  const { code, start, end } = parsed.error;
  throw new ApiError(code, `query: characters ${start + 1} to ${end}`);
}
