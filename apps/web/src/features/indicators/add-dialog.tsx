import { Button, Textarea } from '@chakra-ui/react';
import { maxIndicatorsAtOnce } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { Field } from '../../shared/ui/field.tsx';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import { IndicatorOutcome } from '../../shared/ui/indicator-outcome.tsx';
import { Modal } from '../../shared/ui/modal.tsx';
import { showToast } from '../../shared/ui/toasts.ts';

/** A link may hold a comma, so only one that ends an entry separates. */
function splitEntries(text: string): string[] {
  return text.split(/[,;]?\s+|[,;]$|[、，；]/).filter(Boolean);
}

export function AddDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { indicators } = trpc.useUtils();
  const [text, setText] = useState('');
  const entries = splitEntries(text);
  const isTooMany = entries.length > maxIndicatorsAtOnce;
  const { mutate, isPending, error, data } = trpc.indicators.add.useMutation({
    onSuccess({ rejections: _, ...counts }) {
      void indicators.list.invalidate();
      if (counts.rejected > 0) return;
      showToast({ type: 'success', title: t('indicators.outcome', counts) });
      onClose();
    },
  });

  const footer = (
    <>
      <Button size="sm" variant="outline" onClick={onClose}>
        {t('ui.cancel')}
      </Button>
      <Button
        size="sm"
        colorPalette="accent"
        loading={isPending}
        disabled={entries.length === 0 || isTooMany}
        onClick={() => mutate({ entries })}
      >
        {t('indicators.add')}
      </Button>
    </>
  );
  return (
    <Modal title={t('indicators.addTitle')} size="md" footer={footer} onClose={onClose}>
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
      <FormAlert error={error} />
    </Modal>
  );
}
