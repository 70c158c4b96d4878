import { Button, Input, Text } from '@chakra-ui/react';
import { fromWallClock, resolveWindow, toWallClock } from '@mailwarden/validation';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../i18n/format.ts';
import { useTimeZone } from '../../i18n/time-zone.ts';
import { Field } from '../../ui/field.tsx';
import { Modal } from '../../ui/modal.tsx';
import type { Exploration } from '../exploration.ts';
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

export function RangeDialog({
  exploration: { state, setTool },
}: {
  exploration: Exploration;
}): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const timeZone = useTimeZone();
  const [values, setValues] = useState(() => {
    const { since, until } = resolveWindow(state.view, new Date());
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
  const isValid = !errors.since && !errors.until;

  function apply(): void {
    if (!isValid) return;
    state.search({ since: new Date(since).toISOString(), until: new Date(until).toISOString() });
    setTool(null);
  }

  return (
    <Modal
      title={t('logs.periods.custom')}
      onSubmit={apply}
      onClose={() => setTool(null)}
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
