import { Button, CloseButton, Dialog, Portal, Stack, Text, VStack } from '@chakra-ui/react';
import { emailsContract } from '@mailwarden/contracts';
import { FileUp } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../shared/i18n/format.ts';
import { useWorkspaces } from '../../../shared/session/workspaces.ts';
import { useStore } from '../../../shared/storage/store.ts';
import { UploadItem } from './upload-item.tsx';
import { importFiles, isImportOpen, isUnderWay, uploads } from './uploads.ts';

function FileChooser(): ReactElement {
  const { t } = useTranslation();
  const size = useFormat().bytes(emailsContract.import.maxBytes);
  const input = useRef<HTMLInputElement>(null);
  return (
    <VStack
      gap="1"
      p="7"
      borderWidth="1.5px"
      borderStyle="dashed"
      borderColor="border.emphasized"
      rounded="l3"
      bg="bg.subtle"
      color="fg.muted"
      textAlign="center"
    >
      <FileUp />
      <Text mt="1" color="fg" fontWeight="medium">
        {t('emails.import.drop')}
      </Text>
      <Text fontSize="xs">{t('emails.import.formats', { size })}</Text>
      <Button mt="3" size="sm" colorPalette="accent" onClick={() => input.current?.click()}>
        {t('emails.import.choose')}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          importFiles(target.files ?? []);
          // Else choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </VStack>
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
