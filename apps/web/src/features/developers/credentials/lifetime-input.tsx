import { credentialLimits } from '@mailwarden/contracts';
import { inDays } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../shared/i18n/format.ts';
import { NumberInput } from '../../../shared/ui/number-input.tsx';

interface LifetimeInputProps {
  /** In days. */
  value: number | null;
  submitted: boolean;
  onChange(days: number | null): void;
}

export function LifetimeInput({ value, submitted, onChange }: LifetimeInputProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const end = inDays(value ?? 0).toISOString();
  const { maxDays } = credentialLimits;
  return (
    <NumberInput
      label={t('credentials.lifetime', { maxDays })}
      hint={value ? t('credentials.expires', { date: format.dateTime(end) }) : undefined}
      required
      submitted={submitted}
      min={1}
      max={maxDays}
      value={value}
      onChange={(days) => onChange(days && Math.round(days))}
    />
  );
}
