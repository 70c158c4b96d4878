import { Text } from '@chakra-ui/react';
import { type IndicatorAdditions, indicatorsContract } from '@mailwarden/contracts';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { uploadFile } from '../../shared/api/upload.ts';
import { reveal } from '../../shared/mail/hostile-text.ts';
import { IndicatorOutcome } from '../../shared/mail/indicator-outcome.tsx';
import { FileButton } from '../../shared/ui/file-button.tsx';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import { Modal } from '../../shared/ui/modal.tsx';

function importList(file: File): Promise<IndicatorAdditions> {
  return uploadFile(indicatorsContract.import, file, () => {});
}

export function ImportButton(): ReactElement {
  const { t } = useTranslation();
  const { indicators } = trpc.useUtils();
  const upload = useMutation({
    mutationFn: importList,
    onSuccess: () => indicators.list.invalidate(),
  });

  return (
    <>
      <FileButton
        variant="outline"
        loading={upload.isPending}
        onChoose={([file]) => file && upload.mutate(file)}
      >
        <FileUp />
        {t('indicators.import')}
      </FileButton>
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
