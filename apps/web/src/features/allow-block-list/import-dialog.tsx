import { Textarea } from '@chakra-ui/react';
import { allowBlockListContract as contract } from '@mailwarden/contracts';
import type { ListName } from '@mailwarden/domain';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '../../shared/api/upload.ts';
import { useFormat } from '../../shared/i18n/format.ts';
import { AddDialog } from '../../shared/lists/add-dialog.tsx';
import { ConfirmDialog } from '../../shared/protection/confirm-dialog.tsx';
import { DropArea } from '../../shared/ui/drop-area.tsx';
import { Field } from '../../shared/ui/field.tsx';
import { FileButton } from '../../shared/ui/file-button.tsx';
import { FormAlert } from '../../shared/ui/form-alert.tsx';
import { useFileDrop } from '../../shared/ui/use-file-drop.ts';

interface ImportDialogProps {
  list: ListName;
  pasted: string;
  onSaved(): void;
  onClose(): void;
}

function FileChooser({ onChoose }: { onChoose(file: File): void }): ReactElement {
  const { t } = useTranslation();
  const size = useFormat().bytes(contract.upload.maxBytes);

  function take([file]: File[]): void {
    if (file) onChoose(file);
  }

  const isOver = useFileDrop(take);
  return (
    <DropArea
      p="4"
      icon={<FileUp />}
      title={t('allowBlockList.import.drop')}
      hint={t('allowBlockList.import.formats', { size })}
      isOver={isOver}
    >
      <FileButton mt="2" variant="outline" bg="bg" onChoose={take}>
        {t('allowBlockList.import.choose')}
      </FileButton>
    </DropArea>
  );
}

/** Imports a file or pasted text, in the same way. Cancelling the review returns to this dialog. */
export function ImportDialog({ list, pasted, onSaved, onClose }: ImportDialogProps): ReactElement {
  const { t } = useTranslation();
  const [text, setText] = useState(pasted);
  const upload = useMutation({
    mutationFn: (file: File) => uploadFile(contract.upload, file, () => {}),
  });

  if (upload.data) {
    return <AddDialog source={{ list, ...upload.data }} onSaved={onSaved} onClose={upload.reset} />;
  }
  return (
    <ConfirmDialog
      title={t(`allowBlockList.import.${list}`)}
      confirmLabel={t('allowBlockList.import.check')}
      canConfirm={text.trim() !== ''}
      isBusy={upload.isPending}
      failure={
        upload.isError && (
          <FormAlert title={t('allowBlockList.review.failed')} error={upload.error} />
        )
      }
      onConfirm={() => upload.mutate(new File([text], 'pasted.txt'))}
      onClose={onClose}
    >
      <FileChooser onChoose={upload.mutate} />
      <Field
        label={t('allowBlockList.import.paste')}
        hint={t('allowBlockList.import.hint')}
        isEmpty={text === ''}
      >
        <Textarea
          rows={8}
          wrap="off"
          spellCheck={false}
          fontFamily="mono"
          fontSize="xs"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </ConfirmDialog>
  );
}
