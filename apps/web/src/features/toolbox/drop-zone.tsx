import { FileSearch } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { useFormat } from '../../shared/i18n/format.ts';
import { DropArea } from '../../shared/ui/drop-area.tsx';
import { FileButton } from '../../shared/ui/file-button.tsx';
import { inspectFiles } from './inspections.ts';

/** Anywhere on the page: a browser opens a file that is dropped beside the target. */
function useDrops(maxBytes: number | undefined): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function listener(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') inspectFiles(event.dataTransfer.files, maxBytes);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [maxBytes]);
  return isOver;
}

export function DropZone(): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const maxBytes = trpc.toolbox.getLimits.useQuery().data?.maxFileBytes;
  const isOver = useDrops(maxBytes);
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
        onChoose={(files) => inspectFiles(files, maxBytes)}
      >
        {t('toolbox.choose')}
      </FileButton>
    </DropArea>
  );
}
