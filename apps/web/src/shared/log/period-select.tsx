import { type Period, periods } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Select } from '../ui/select.tsx';

interface PeriodSelectProps {
  value: Period;
  onChange(period: Period): void;
}

export function PeriodSelect({ value, onChange }: PeriodSelectProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Select
      label={t('logs.period')}
      width="12.5rem"
      flex={{ base: '1', sm: 'none' }}
      options={periods.map((period) => ({ value: period, title: t(`logs.periods.${period}`) }))}
      value={value}
      onChange={onChange}
    />
  );
}
