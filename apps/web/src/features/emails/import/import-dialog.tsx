import { CloseButton, Dialog, Portal, Stack, Text } from '@chakra-ui/react';
import { emailsContract } from '@mailwarden/contracts';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../shared/i18n/format.ts';
import { useWorkspaces } from '../../../shared/session/workspaces.ts';
import { useStore } from '../../../shared/storage/store.ts';
import { DropArea } from '../../../shared/ui/drop-area.tsx';
import { FileButton } from '../../../shared/ui/file-button.tsx';
import { UploadItem } from './upload-item.tsx';
import { importFiles, isImportOpen, isUnderWay, uploads } from './uploads.ts';

function FileChooser(): ReactElement {
  const { t } = useTranslation();
  const size = useFormat().bytes(emailsContract.import.maxBytes);
  return (
    <DropArea
      p="7"
      icon={<FileUp />}
      title={t('emails.import.drop')}
      hint={t('emails.import.formats', { size })}
    >
      <FileButton mt="3" colorPalette="accent" multiple onChoose={importFiles}>
        {t('emails.import.choose')}
      </FileButton>
    </DropArea>
  );
}

function close(): void {
  isImportOpen.set(false);
  uploads.set(uploads.get().filter(isUnderWay));
}

export function ImportDialog(): ReactElement {
  const { t } = useTranslation();
  const files = useStore(uploads);
  const { current } = useWorkspaces();
  return (
    <Dialog.Root open onOpenChange={close} scrollBehavior="inside">
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="3">
          <Dialog.Content>
            <Dialog.Header>
              <Dialog.Title>{t('emails.import.open')}</Dialog.Title>
            </Dialog.Header>
            <Dialog.Body display="grid" gridTemplateColumns="minmax(0, 1fr)" gap="4">
              {current?.isSample && <Text color="fg.warning">{t('emails.import.intoSample')}</Text>}
              <FileChooser />
              {files.length > 0 && (
                <Stack as="ul" gap="4">
                  {files.map((upload) => (
                    <UploadItem key={upload.id} upload={upload} />
                  ))}
                </Stack>
              )}
            </Dialog.Body>
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={t('ui.close')} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
