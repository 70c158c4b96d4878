import type { Language } from '@mailwarden/validation';
import { useLanguage } from './language.ts';
import { useTimeZone } from './time-zone.ts';

export interface Format {
  /** The locale's short date and short time, in the user's time zone. */
  dateTime(iso: string): string;
  /** The same with seconds, for events that follow each other closely. */
  exactTime(iso: string): string;
  range(since: string, until: string): string;
  number(value: number): string;
  bytes(count: number): string;
}

const byteUnits = ['byte', 'kilobyte', 'megabyte', 'gigabyte'] as const;

function createFormat(language: Language, timeZone: string): Format {
  const withTime = (timeStyle: 'short' | 'medium'): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(language, { dateStyle: 'short', timeStyle, timeZone });
  const [dateTime, exactTime] = [withTime('short'), withTime('medium')];
  return {
    dateTime: (iso) => dateTime.format(new Date(iso)),
    exactTime: (iso) => exactTime.format(new Date(iso)),
    range(since, until) {
      const [first, last] = [Date.parse(since), Date.parse(until)];
      return (last - first < 59_000 ? exactTime : dateTime).formatRange(
        first,
        Math.max(first, last),
      );
    },
    number: (value) => value.toLocaleString(language),
    bytes(count) {
      const power = Math.min(Math.floor(Math.log2(count || 1) / 10), byteUnits.length - 1);
      return new Intl.NumberFormat(language, {
        style: 'unit',
        unit: byteUnits[power],
        unitDisplay: power === 0 ? 'long' : 'short',
        maximumFractionDigits: 1,
      }).format(count / 1024 ** power);
    },
  };
}

/** Cached, since every cell of a log needs a formatter and they are slow to create. */
const formats = new Map<string, Format>();

function formatOf(language: Language, timeZone: string): Format {
  const key = `${language} ${timeZone}`;
  const format = formats.get(key) ?? createFormat(language, timeZone);
  formats.set(key, format);
  return format;
}

export function useFormat(): Format {
  return formatOf(useLanguage(), useTimeZone());
}
