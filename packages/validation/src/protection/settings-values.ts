import type { Entry, EntryKind } from '@mailwarden/domain';
import { parseEntry } from './lists/parse-entry.ts';
import type { FormProblem } from './lists/terms.ts';

function parseOnly(text: string, kinds: EntryKind[], otherwise: FormProblem): Entry | FormProblem {
  const entry = parseEntry(text);
  if (typeof entry === 'string') return entry === 'UNKNOWN_FORMAT' ? otherwise : entry;
  return kinds.includes(entry.kind) ? entry : otherwise;
}

export function parseProtectedDomain(text: string): Entry | FormProblem {
  return parseOnly(text, ['domain'], 'INVALID_DOMAIN');
}

export function parsePersonAddress(text: string): Entry | FormProblem {
  const entry = parseEntry(text);
  if (entry === 'REQUIRED') return entry;
  return typeof entry !== 'string' && entry.kind === 'email' ? entry : 'INVALID_EMAIL';
}

/** An IP address or range that relays mail, or the host name of a server that receives it. */
export function parseTrustedRelay(text: string): Entry | FormProblem {
  return parseOnly(text, ['ip', 'ipRange', 'domain'], 'INVALID_FORMAT');
}
