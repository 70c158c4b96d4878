import { periods } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Select } from '../ui/select.tsx';
import type { WindowState } from './report-window.ts';

export function PeriodPresets({ input, setPeriod }: WindowState): ReactElement {
  const { t } = useTranslation();
  const choices = input.since ? ([...periods, 'custom'] as const) : periods;
  return (
    <Select
      label={t('logs.period')}
      width="12rem"
      options={choices.map((value) => ({ value, title: t(`logs.periods.${value}`) }))}
      value={input.since ? 'custom' : input.period}
      onChange={(choice) => choice !== 'custom' && setPeriod(choice)}
    />
  );
}
