import { Grid, Stack } from '@chakra-ui/react';
import { type ListName, maxNoteLength } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { Toggle } from '../../shared/ui/toggle.tsx';

/** What an entry says beside its value. */
export interface Particulars {
  note: string;
  expiresAt: string | null;
  isSimulation: boolean;
}

interface ParticularsFieldsProps {
  list: ListName;
  values: Particulars;
  /** Whether the expiry was changed, and not merely found in the past. */
  isExpiryNew: boolean;
  onChange(changes: Partial<Particulars>): void;
}

export function isPast(expiresAt: string | null | undefined): boolean {
  return typeof expiresAt === 'string' && Date.parse(expiresAt) <= Date.now();
}

/** `YYYY-MM-DD` in the browser's time zone. */
function toDay(time: string): string {
  const date = new Date(time);
  const padded = (number: number, length: number): string => String(number).padStart(length, '0');
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1, 2)}-${padded(date.getDate(), 2)}`;
}

export function ParticularsFields(props: ParticularsFieldsProps): ReactElement {
  const { list, values, isExpiryNew, onChange } = props;
  const { t } = useTranslation();
  return (
    <Stack gap="4">
      <Grid gap="3" alignItems="start" templateColumns={{ md: '1fr 14rem' }}>
        <TextInput
          size="sm"
          label={t('allowBlockList.fields.note')}
          maxLength={maxNoteLength}
          value={values.note}
          onChange={(note) => onChange({ note })}
        />
        <TextInput
          size="sm"
          type="date"
          max="9998-12-31"
          label={t('allowBlockList.expiry.label')}
          hint={t('allowBlockList.expiry.hint')}
          error={isExpiryNew && isPast(values.expiresAt) && t('allowBlockList.problems.EXPIRED')}
          value={values.expiresAt ? toDay(values.expiresAt) : ''}
          onChange={(day) =>
            onChange({ expiresAt: day ? new Date(`${day}T23:59:59`).toISOString() : null })
          }
        />
      </Grid>
      {list === 'allow' && (
        <Toggle
          label={t('allowBlockList.simulation.label')}
          hint={t('allowBlockList.simulation.hint')}
          checked={values.isSimulation}
          onChange={(isSimulation) => onChange({ isSimulation })}
        />
      )}
    </Stack>
  );
}
