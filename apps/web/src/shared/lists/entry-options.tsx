import { Button, Grid, HStack, Stack } from '@chakra-ui/react';
import type { ListName } from '@mailwarden/domain';
import { dayMs, fromWallClock, maxNoteLength, toWallClock } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeZone } from '../i18n/time-zone.ts';
import { TextInput } from '../ui/text-input.tsx';
import { Toggle } from '../ui/toggle.tsx';

/** The fields of a list entry other than its value. */
export interface EntryOptions {
  note: string;
  expiresAt: string | null;
  isSimulation: boolean;
}

interface EntryOptionsFieldsProps {
  list: ListName;
  values: EntryOptions;
  /** Whether the expiry was changed, and not merely found in the past. */
  isExpiryNew: boolean;
  onChange(changes: Partial<EntryOptions>): void;
}

export function isPast(expiresAt: string | null | undefined): boolean {
  return typeof expiresAt === 'string' && Date.parse(expiresAt) <= Date.now();
}

function toDay(time: string, timeZone: string): string {
  return new Date(toWallClock(Date.parse(time), timeZone)).toISOString().slice(0, 10);
}

function toEndOfDay(day: string, timeZone: string): string {
  return new Date(fromWallClock(Date.parse(`${day}T23:59:59Z`), timeZone)).toISOString();
}

const usualDays = [7, 30, 90];

/** Shortcuts for common expiry dates. */
function UsualExpiries({ onChoose }: { onChoose(expiresAt: string): void }): ReactElement {
  const { t } = useTranslation();
  const timeZone = useTimeZone();
  function choose(days: number): void {
    const lastDay = new Date(toWallClock(Date.now(), timeZone) + days * dayMs);
    onChoose(toEndOfDay(lastDay.toISOString().slice(0, 10), timeZone));
  }
  return (
    <HStack gap="1">
      {usualDays.map((days) => (
        <Button key={days} size="2xs" variant="outline" onClick={() => choose(days)}>
          {t('allowBlockList.expiry.forDays', { days })}
        </Button>
      ))}
    </HStack>
  );
}

export function EntryOptionsFields(props: EntryOptionsFieldsProps): ReactElement {
  const { list, values, isExpiryNew, onChange } = props;
  const { t } = useTranslation();
  const timeZone = useTimeZone();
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
        <Stack gap="1.5">
          <TextInput
            size="sm"
            type="date"
            max="9998-12-31"
            label={t('allowBlockList.expiry.label')}
            hint={t('allowBlockList.expiry.hint')}
            error={isExpiryNew && isPast(values.expiresAt) && t('allowBlockList.problems.EXPIRED')}
            value={values.expiresAt ? toDay(values.expiresAt, timeZone) : ''}
            onChange={(day) => onChange({ expiresAt: day ? toEndOfDay(day, timeZone) : null })}
          />
          <UsualExpiries onChoose={(expiresAt) => onChange({ expiresAt })} />
        </Stack>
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
