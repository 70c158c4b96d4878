import { Button, Text, VStack } from '@chakra-ui/react';
import { FileSearch } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../shared/api/client.ts';
import { useFormat } from '../../shared/i18n/format.ts';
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
  const input = useRef<HTMLInputElement>(null);
  return (
    <VStack
      gap="1"
      p="6"
      borderWidth="1.5px"
      borderStyle="dashed"
      rounded="l3"
      textAlign="center"
      color="fg.muted"
      borderColor={isOver ? 'accent.solid' : 'border.emphasized'}
      bg={isOver ? 'accent.subtle' : 'bg.subtle'}
    >
      <FileSearch />
      <Text mt="1" color="fg" fontWeight="medium">
        {t('toolbox.drop')}
      </Text>
      <Text fontSize="xs">
        {maxBytes && t('toolbox.limit', { size: format.bytes(maxBytes) })} {t('toolbox.safe')}
      </Text>
      <Button mt="3" size="sm" colorPalette="accent" onClick={() => input.current?.click()}>
        {t('toolbox.choose')}
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={t('toolbox.choose')}
        onChange={({ target }) => {
          inspectFiles(target.files ?? [], maxBytes);
          // Else choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </VStack>
  );
}
