import { FileSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { useFormat } from '../../shared/i18n/format.ts';
import { DropArea } from '../../shared/ui/drop-area.tsx';
import { FileButton } from '../../shared/ui/file-button.tsx';
import { useFileDrop } from '../../shared/ui/use-file-drop.ts';
import { inspectFiles } from './inspections.ts';

export function DropZone(): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const maxBytes = trpc.toolbox.getLimits.useQuery().data?.maxFileBytes;
  const inspect = (files: File[]): void => inspectFiles(files, maxBytes);
  const isOver = useFileDrop(inspect);
  return (
    <DropArea
      icon={<FileSearch />}
      title={t('toolbox.drop')}
      hint={
        <>
          {maxBytes && t('toolbox.limit', { size: format.bytes(maxBytes) })} {t('toolbox.safe')}
        </>
      }
      isOver={isOver}
    >
      <FileButton
        mt="3"
        colorPalette="accent"
        multiple
        inputLabel={t('toolbox.choose')}
        onChoose={inspect}
      >
        {t('toolbox.choose')}
      </FileButton>
    </DropArea>
  );
}
