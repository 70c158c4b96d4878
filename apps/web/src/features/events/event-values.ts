import type { TFunction } from 'i18next';
import { revealAndDefang } from '../../shared/mail/hostile-text.ts';

/** For each field that holds a code, the translations that other pages use for it. */
const glossaries = new Map(
  Object.entries({
    action: 'mailTerms.actions',
    cause: 'remediations.causes',
    fraudType: 'fraudTypes',
    hold: 'remediations.holds',
    isolationScope: 'urlProtection.isolation.scopes',
    list: 'allowBlockList.names',
    lowPriorityClass: 'mailTerms.lowPriorityClasses',
    mode: 'protectionMode',
    period: 'logs.periods',
    role: 'session.roles',
    scope: 'urlProtection.scopes',
    section: 'pages',
    spamLevel: 'mailTerms.spamLevels',
    verdict: 'verdicts',
  } as const),
);

/** A value's translation if it is a known code, or else text that is safe to show. */
export function describeValue(t: TFunction, field: string, value: unknown): string {
  if (typeof value === 'boolean') return t(value ? 'events.yes' : 'events.no');
  const text = String(value ?? '');
  const glossary = glossaries.get(field);
  const words =
    glossary &&
    Object.entries(t(glossary, { returnObjects: true })).find(([code]) => code === text)?.[1];
  // A translation with a placeholder cannot serve as a label.
  return typeof words === 'string' && !words.includes('{{') ? words : revealAndDefang(text);
}
