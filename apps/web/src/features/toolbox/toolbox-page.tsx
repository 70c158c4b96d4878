import { Box, Button, SimpleGrid, Stack } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { generatePath, Link } from 'react-router';
import { FileReport } from '../../shared/files/file-report.tsx';
import { pages } from '../../shared/navigation/pages.ts';
import { useAccess } from '../../shared/session/access.ts';
import { useStore } from '../../shared/storage/store.ts';
import { Panel } from '../../shared/ui/panel.tsx';
import { DropZone } from './drop-zone.tsx';
import { InspectionRow } from './inspection-row.tsx';
import { inspections } from './inspections.ts';
import { LinkDecoder } from './link-decoder.tsx';

/** The report's own page, whose address a colleague can open. */
function PageLink({ fileId }: { fileId: string }): ReactElement | null {
  const { t } = useTranslation();
  if (useAccess().denial(pages.toolboxAttachment.permission)) return null;
  return (
    <Button asChild size="xs" variant="outline">
      <Link to={generatePath(pages.toolboxAttachment.path, { fileId })}>
        {t('toolbox.openPage')}
      </Link>
    </Button>
  );
}

export function ToolboxPage(): ReactElement {
  const { t } = useTranslation();
  const all = useStore(inspections);
  // The user's choice of file holds until more files are added.
  const [choice, setChoice] = useState({ key: 0, among: 0 });
  const chosen =
    choice.among === all.length ? all.find(({ key }) => key === choice.key) : undefined;
  const shown = chosen ?? all.find(({ analysis }) => analysis);

  return (
    <Stack gap="4">
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4" alignItems="start">
        <Panel title={t('toolbox.inspect')}>
          <DropZone />
          {all.length > 0 && (
            <Box as="ul" aria-label={t('toolbox.inspected')} mt="3" maxH="72" overflowY="auto">
              {all.map((inspection) => (
                <InspectionRow
                  key={inspection.key}
                  inspection={inspection}
                  isShown={inspection === shown}
                  onShow={() => setChoice({ key: inspection.key, among: all.length })}
                />
              ))}
            </Box>
          )}
        </Panel>
        <LinkDecoder />
      </SimpleGrid>
      {shown?.analysis && (
        <FileReport analysis={shown.analysis} action={<PageLink fileId={shown.analysis.id} />} />
      )}
    </Stack>
  );
}
