import { Textarea } from '@chakra-ui/react';
import { maxIndicatorsAtOnce } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { trpc } from '../../shared/api/client.ts';
import { IndicatorOutcome } from '../../shared/mail/indicator-outcome.tsx';
import { Field } from '../../shared/ui/field.tsx';
import { showToast } from '../../shared/ui/toasts.ts';

/**
 * Splits typed text into indicators. A URL may contain commas, so only a trailing comma ends one.
 */
function splitIndicators(text: string): string[] {
  return text
    .split(/[,;]?\s+|[,;]$|[、，；]/)
    .flatMap((word) => (word.includes('/') ? word : word.split(/[,;]/)))
    .filter(Boolean);
}

export function AddDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { indicators } = trpc.useUtils();
  const [text, setText] = useState('');
  const entries = splitIndicators(text);
  const isTooMany = entries.length > maxIndicatorsAtOnce;
  const { mutate, isPending, error, data } = trpc.indicators.add.useMutation({
    onSuccess({ rejections: _, ...counts }) {
      void indicators.list.invalidate();
      if (counts.rejected > 0) return;
      showToast({ type: 'success', title: t('indicators.outcome', counts) });
      onClose();
    },
  });

  const action = {
    label: t('indicators.add'),
    run: () => mutate({ entries }),
    state: { isPending, error },
    isDisabled: entries.length === 0 || isTooMany,
  };
  return (
    <FormDialog title={t('indicators.addTitle')} action={action} onClose={onClose}>
      <Field
        label={t('indicators.entries')}
        hint={t('indicators.entriesHint')}
        error={isTooMany && t('indicators.tooMany', { max: maxIndicatorsAtOnce })}
        isEmpty={text === ''}
      >
        <Textarea
          rows={6}
          fontFamily="mono"
          fontSize="xs"
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      {data && <IndicatorOutcome additions={data} />}
    </FormDialog>
  );
}
