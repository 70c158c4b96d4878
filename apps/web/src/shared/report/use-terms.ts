import { createReportTerms, type ReportTerms } from '@mailwarden/locales/report-terms';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../i18n/language.ts';
import { useTimeZone } from '../i18n/time-zone.ts';

export function useTerms(): ReportTerms {
  const { t } = useTranslation();
  const [language, timeZone] = [useLanguage(), useTimeZone()];
  return useMemo(
    () =>
      createReportTerms(
        (key, values) => t(key, { ...values, defaultValue: key }),
        language,
        timeZone,
      ),
    [t, language, timeZone],
  );
}
