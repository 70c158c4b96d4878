import type { AuditEvent } from '@mailwarden/contracts';
import { revealAndDefang } from '../../shared/mail/hostile-text.ts';

type Details = AuditEvent['details'];

export interface Change {
  field: string;
  before: string;
  after: string;
}

function isRecord(value: unknown): value is Details {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function toText(value: unknown): string {
  if (Array.isArray(value)) return value.map(toText).join(', ');
  if (isRecord(value)) return `(${Object.values(value).map(toText).filter(Boolean).join(' ')})`;
  return revealAndDefang(String(value ?? ''));
}

/** Nested fields under dotted names, each as text that is safe to show. */
function flatten(value: unknown, name = ''): [string, string][] {
  if (!isRecord(value)) return value === undefined || value === null ? [] : [[name, toText(value)]];
  return Object.entries(value).flatMap(([key, inner]) =>
    flatten(inner, name ? `${name}.${key}` : key),
  );
}

/** Only the fields that differ. */
export function listChanges(details: Details): Change[] {
  const [before, after] = [new Map(flatten(details.before)), new Map(flatten(details.after))];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((field) => ({ field, before: before.get(field) ?? '', after: after.get(field) ?? '' }))
    .filter((change) => change.before !== change.after);
}

export function listFacts({ before: _, after: __, ...facts }: Details): [string, string][] {
  return flatten(facts).filter(([, text]) => text !== '');
}

/** One line for the log. Ids say nothing to a reader, and wait in the event's dialog. */
export function summariseDetails(details: Details): string {
  const facts = listFacts(details).filter(([name]) => !/Id$|^(sha256|since|until)$/.test(name));
  const changes = listChanges(details).map(
    ({ field, before, after }) => `${field && `${field}: `}${before || '—'} → ${after || '—'}`,
  );
  return [...facts.map(([, text]) => text), ...changes].join(' · ');
}
