import { Button, Text } from '@chakra-ui/react';
import { type IndicatorAdditions, indicatorsContract } from '@mailwarden/contracts';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ChangeEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { uploadFile } from '../../shared/api/upload.ts';
import { reveal } from '../../shared/mail/hostile-text.ts';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import { IndicatorOutcome } from '../../shared/ui/indicator-outcome.tsx';
import { Modal } from '../../shared/ui/modal.tsx';

function importList(file: File): Promise<IndicatorAdditions> {
  return uploadFile(indicatorsContract.import, file, () => {});
}

export function ImportButton(): ReactElement {
  const { t } = useTranslation();
  const { indicators } = trpc.useUtils();
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: importList,
    onSuccess: () => indicators.list.invalidate(),
  });

  function onChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    if (file) upload.mutate(file);
    // Else choosing the same file again would not count as a change.
    target.value = '';
  }

  return (
    <>
      <Button
        size="sm"
        variant="outline"
        loading={upload.isPending}
        onClick={() => input.current?.click()}
      >
        <FileUp />
        {t('indicators.import')}
      </Button>
      <input ref={input} type="file" hidden onChange={onChosen} />
      {(upload.isSuccess || upload.isError) && (
        <Modal title={t('indicators.import')} size="md" onClose={upload.reset}>
          <Text color="fg.muted" overflowWrap="anywhere">
            <bdi>{reveal(upload.variables.name)}</bdi>
          </Text>
          {upload.data && <IndicatorOutcome additions={upload.data} showsLines />}
          <FormAlert error={upload.error} />
        </Modal>
      )}
    </>
  );
}
