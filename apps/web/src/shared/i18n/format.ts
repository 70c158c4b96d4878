import type { Language } from '@mailwarden/validation';
import { useMemo } from 'react';
import { useLanguage } from './language.ts';

export interface Format {
  /** The locale's short date and short time, in the browser's time zone. */
  dateTime(iso: string): string;
  bytes(count: number): string;
}

const byteUnits = ['byte', 'kilobyte', 'megabyte', 'gigabyte'] as const;

function createFormat(language: Language): Format {
  const dateTime = new Intl.DateTimeFormat(language, { dateStyle: 'short', timeStyle: 'short' });
  return {
    dateTime: (iso) => dateTime.format(new Date(iso)),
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

export function useFormat(): Format {
  const language = useLanguage();
  return useMemo(() => createFormat(language), [language]);
}
