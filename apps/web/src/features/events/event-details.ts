import type { AuditEvent } from '@mailwarden/contracts';
import { policyNames } from '@mailwarden/domain';
import type { TFunction } from 'i18next';
import { revealAndDefang } from '../../shared/mail/hostile-text.ts';
import { describePolicy } from '../../shared/protection/wording.ts';
import { describeValue } from './event-values.ts';

type Details = AuditEvent['details'];

export interface Change {
  field: string;
  before: string;
  after: string;
}

function isRecord(value: unknown): value is Details {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function toText(t: TFunction, field: string, value: unknown): string {
  if (Array.isArray(value)) return value.map((each) => toText(t, field, each)).join(', ');
  if (!isRecord(value)) return describeValue(t, field, value);
  const parts = Object.entries(value).map(([key, inner]) => toText(t, key, inner));
  return `(${parts.filter(Boolean).join(' ')})`;
}

/** Nested fields under dotted names, each as text that is safe to show. */
function flatten(t: TFunction, value: unknown, path: string[] = []): [string, string][] {
  if (value === undefined || value === null) return [];
  if (!isRecord(value)) return [[path.join('.'), toText(t, path.at(-1) ?? '', value)]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(t, inner, [...path, key]));
}

/** A field's translated label if it has one, or else its raw name. */
export function describeField(t: TFunction, field: string): string {
  const names: Record<string, string> = t('events.names', { returnObjects: true });
  const parts = field.split('.').map((part) => {
    const policy = policyNames.find((name) => name === part);
    if (policy) return describePolicy(t, policy);
    return Object.hasOwn(names, part) ? names[part] : part;
  });
  return revealAndDefang(parts.join(' › '));
}

/** The fields that an event changed. */
export function listChanges(t: TFunction, details: Details): Change[] {
  const [before, after] = [new Map(flatten(t, details.before)), new Map(flatten(t, details.after))];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((field) => ({ field, before: before.get(field) ?? '', after: after.get(field) ?? '' }))
    .filter((change) => change.before !== change.after);
}

export function listFacts(
  t: TFunction,
  { before: _, after: __, ...facts }: Details,
): [string, string][] {
  return flatten(t, facts).filter(([, text]) => text !== '');
}

/** An event's one-line summary for the log. Ids and minor details appear only in its dialog. */
export function summariseDetails(t: TFunction, details: Details): string {
  const facts = listFacts(t, details).filter(
    ([name]) => !/Id$|^(sha256|since|until|hold|count|simulationSenders)$/.test(name),
  );
  const changes = listChanges(t, details).map(
    ({ field, before, after }) =>
      `${field && `${describeField(t, field)}: `}${before || '—'} → ${after || '—'}`,
  );
  return [...facts.map(([, text]) => text), ...changes].join(' · ');
}
