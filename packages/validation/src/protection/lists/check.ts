import type { Entry, ListedEntry } from '@mailwarden/domain';
import { EntryIndex, spanOf } from '@mailwarden/domain';
import type { ConflictProblem } from './terms.ts';

export interface Conflict {
  code: ConflictProblem;
  /** The conflicting entry. */
  other: ListedEntry;
}

const duplicates = {
  email: 'EMAIL_EXISTS',
  domain: 'DOMAIN_EXISTS',
  ip: 'IP_EXISTS',
  ipRange: 'IP_EXISTS',
} as const;

function describeOverlap(entry: Entry, other: Entry, whenEqual: ConflictProblem): ConflictProblem {
  const [ours, theirs] = [spanOf(entry), spanOf(other)];
  const isInside = theirs.first <= ours.first && ours.last <= theirs.last;
  const isAround = ours.first <= theirs.first && theirs.last <= ours.last;
  if (isInside && isAround) return whenEqual;
  if (entry.kind === 'domain') return isInside ? 'ROOT_DOMAIN_LISTED' : 'SUBDOMAIN_LISTED';
  if (isInside) return 'INSIDE_RANGE';
  return isAround ? 'CONTAINS_IP' : 'OVERLAPS_RANGE';
}

/**
 * Returns a function that checks new entries one by one. It refuses an entry that equals, contains
 * or lies within one on either list, or one that it accepted earlier.
 */
export function createConflictCheck(
  listed: readonly ListedEntry[],
): (entry: ListedEntry) => Conflict | null {
  const existing = new EntryIndex(listed);
  const taken = new EntryIndex<ListedEntry>();

  return (entry) => {
    const span = spanOf(entry);
    const old = existing.find(span);
    const other = old ?? taken.find(span);
    if (!other) {
      taken.add(entry, span);
      return null;
    }
    const duplicate = old ? duplicates[entry.kind] : 'ALREADY_ADDED';
    const whenEqual = other.list === entry.list ? duplicate : 'IN_OTHER_LIST';
    const { list, kind, value } = other;
    return { code: describeOverlap(entry, other, whenEqual), other: { list, kind, value } };
  };
}
