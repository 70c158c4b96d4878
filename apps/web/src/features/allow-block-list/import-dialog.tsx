import { Flex, Text, Textarea } from '@chakra-ui/react';
import { allowBlockListContract as contract } from '@mailwarden/contracts';
import type { ListName } from '@mailwarden/validation';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type DragEvent, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '../../shared/api/upload.ts';
import { useFormat } from '../../shared/i18n/format.ts';
import { AddDialog } from '../../shared/lists/add-dialog.tsx';
import { ConfirmDialog } from '../../shared/protection/confirm-dialog.tsx';
import { Field } from '../../shared/ui/field.tsx';
import { FileButton } from '../../shared/ui/file-button.tsx';
import { FormAlert } from '../../shared/ui/form-alert.tsx';

interface ImportDialogProps {
  list: ListName;
  pasted: string;
  onSaved(): void;
  onClose(): void;
}

function FileChooser({ onChoose }: { onChoose(file: File): void }): ReactElement {
  const { t } = useTranslation();
  const size = useFormat().bytes(contract.upload.maxBytes);

  function take(files: ArrayLike<File>): void {
    if (files[0]) onChoose(files[0]);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer.files);
  }

  return (
    <Flex
      align="center"
      wrap="wrap"
      gap="3"
      p="4"
      bg="bg.subtle"
      borderWidth="1.5px"
      borderStyle="dashed"
      borderColor="border.emphasized"
      rounded="l3"
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <FileButton variant="outline" bg="bg" onChoose={take}>
        <FileUp /> {t('allowBlockList.import.choose')}
      </FileButton>
      <Text flex="1 1 14rem" color="fg.muted" fontSize="xs">
        {t('allowBlockList.import.formats', { size })}
      </Text>
    </Flex>
  );
}

/** Pasted text goes the way of a file. Cancelling the review comes back to it. */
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
          rows={10}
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
