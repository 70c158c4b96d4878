import type { Breakdown, Figure, Timeline } from '@mailwarden/contracts';
import { type Verdict, verdicts } from '@mailwarden/domain';
import { dayMs, type Language } from '@mailwarden/validation';

/** Words a report's numbers and codes, alike on its page, in its files and in its email. */
export interface ReportTerms {
  value(value: number | null, unit: Figure['unit']): string;
  /** The figure of the previous period, and how far this one is from it. */
  comparison(figure: Figure): string;
  /** Null where the key is an address or a domain, and so hostile text. */
  row(breakdown: Breakdown['name'], key: string): string | null;
  /** Short enough for an axis. */
  tick(iso: string, step: number): string;
  days(window: { since: string; until: string }): string;
}

const rowTexts: Partial<Record<Breakdown['name'], string>> = {
  categories: 'verdicts',
  spamLevels: 'mailTerms.spamLevels',
  fraudTypes: 'fraudTypes',
  classes: 'mailTerms.lowPriorityClasses',
  clicks: 'reports.clicks',
  causes: 'reports.causes',
  delays: 'reports.delays',
};

const timeUnits = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function formatValue(language: Language, value: number, unit: Figure['unit']): string {
  if (unit === 'count') return value.toLocaleString(language);
  if (unit === 'share')
    return value.toLocaleString(language, { style: 'percent', maximumFractionDigits: 1 });
  const [name, size] = timeUnits.find(([, seconds]) => value >= seconds) ?? ['second', 1];
  return (value / size).toLocaleString(language, {
    style: 'unit',
    unit: name,
    maximumFractionDigits: 1,
  });
}

export function createReportTerms(
  t: (key: string, values?: Record<string, unknown>) => string,
  language: Language,
  timeZone: string,
): ReportTerms {
  const dates = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(language, { ...options, timeZone });
  const [day, time, date] = [
    dates({ month: 'short', day: 'numeric' }),
    dates({ timeStyle: 'short' }),
    dates({ dateStyle: 'medium' }),
  ];
  return {
    value: (value, unit) => (value === null ? '–' : formatValue(language, value, unit)),
    comparison({ value, previous, unit }) {
      if (previous === null) return t('reports.noComparison');
      const before = t('reports.before', { value: formatValue(language, previous, unit) });
      if (unit !== 'count' || value === null || previous === 0) return before;
      const change = (value / previous - 1).toLocaleString(language, {
        style: 'percent',
        signDisplay: 'exceptZero',
      });
      return `${change} · ${before}`;
    },
    row: (breakdown, key) => (rowTexts[breakdown] ? t(`${rowTexts[breakdown]}.${key}`) : null),
    tick: (iso, step) => (step < dayMs ? time : day).format(new Date(iso)),
    days: ({ since, until }) => date.formatRange(new Date(since), new Date(until)),
  };
}

/** The series of a timeline, from harmless to most harmful. */
export function verdictsIn({ buckets }: Timeline): Verdict[] {
  return verdicts.filter((verdict) => buckets.some(({ counts }) => counts[verdict]));
}
