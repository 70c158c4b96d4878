import { Stack, Text } from '@chakra-ui/react';
import { emailsContract } from '@mailwarden/contracts';
import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../shared/i18n/format.ts';
import { useWorkspaces } from '../../../shared/session/workspaces.ts';
import { useStore } from '../../../shared/storage/store.ts';
import { DropArea } from '../../../shared/ui/drop-area.tsx';
import { FileButton } from '../../../shared/ui/file-button.tsx';
import { Modal } from '../../../shared/ui/modal.tsx';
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
    <Modal title={t('emails.import.open')} size="md" onClose={close}>
      {current?.isSample && <Text color="fg.warning">{t('emails.import.intoSample')}</Text>}
      <FileChooser />
      {files.length > 0 && (
        <Stack as="ul" gap="4">
          {files.map((upload) => (
            <UploadItem key={upload.id} upload={upload} />
          ))}
        </Stack>
      )}
    </Modal>
  );
}
