import { Button, Input, Text } from '@chakra-ui/react';
import { fromWallClock, resolveWindow, toWallClock } from '@mailwarden/validation';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../i18n/format.ts';
import { useTimeZone } from '../../i18n/time-zone.ts';
import { Field } from '../../ui/field.tsx';
import { Modal } from '../../ui/modal.tsx';
import type { LogView } from '../log-state.ts';
import { TimeZoneField } from './time-zone-field.tsx';

const restOfMinuteMs = 59_999;

/** As a `datetime-local` field writes it. */
function toFieldValue(time: Date, timeZone: string): string {
  return new Date(toWallClock(time.getTime(), timeZone)).toISOString().slice(0, 16);
}

function fromFieldValue(value: string, timeZone: string): number {
  const wallClock = /^[12]\d{3}-/.test(value) ? Date.parse(`${value}Z`) : Number.NaN;
  return Number.isNaN(wallClock) ? wallClock : fromWallClock(wallClock, timeZone);
}

interface RangeDialogProps {
  /** The window that is on screen. */
  view: Pick<LogView, 'period' | 'since' | 'until'>;
  onApply(range: { since: string; until: string }): void;
  onClose(): void;
}

export function RangeDialog({ view, onApply, onClose }: RangeDialogProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const timeZone = useTimeZone();
  const [values, setValues] = useState(() => {
    const { since, until } = resolveWindow(view, new Date());
    return { since: toFieldValue(since, timeZone), until: toFieldValue(until, timeZone) };
  });

  const since = fromFieldValue(values.since, timeZone);
  // The last minute counts whole, so 00:00 to 23:59 is a day.
  const until = fromFieldValue(values.until, timeZone) + restOfMinuteMs;
  const oldest = resolveWindow({ period: '90d' }, new Date()).since;
  const limit = t('explorer.range.limit', { oldest: format.dateTime(oldest.toISOString()) });
  const errors = {
    since: Number.isNaN(since) && t('explorer.range.invalid'),
    until:
      (Number.isNaN(until) && t('explorer.range.invalid')) ||
      (until < since && t('explorer.range.backwards')) ||
      (until < oldest.getTime() && t('explorer.range.tooOld')),
  };
  // Until a newly chosen time zone is saved, the times would be read in the previous one.
  const isZoneChanging = useIsMutating() > 0;
  const isValid = !errors.since && !errors.until && !isZoneChanging;

  function apply(): void {
    if (!isValid) return;
    onApply({ since: new Date(since).toISOString(), until: new Date(until).toISOString() });
    onClose();
  }

  return (
    <Modal
      title={t('logs.periods.custom')}
      onSubmit={apply}
      onClose={onClose}
      footer={
        <Button type="submit" size="sm" colorPalette="accent" disabled={!isValid}>
          {t('explorer.range.apply')}
        </Button>
      }
    >
      {(['since', 'until'] as const).map((end) => (
        <Field
          key={end}
          label={t(`explorer.range.${end}`)}
          isEmpty={values[end] === ''}
          error={errors[end]}
        >
          <Input
            type="datetime-local"
            size="sm"
            value={values[end]}
            onChange={({ target }) => setValues({ ...values, [end]: target.value })}
          />
        </Field>
      ))}
      <Text fontSize="xs" color={since < oldest.getTime() ? 'fg.warning' : 'fg.muted'}>
        {limit}
      </Text>
      <TimeZoneField />
    </Modal>
  );
}
