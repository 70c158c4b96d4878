import { Box, Flex, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { FileAnalysis } from '@mailwarden/contracts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import { reveal, revealAndDefang } from '../mail/hostile-text.ts';
import { Panel } from '../ui/panel.tsx';
import { CarriersPanel } from './carriers-panel.tsx';
import { CodePanel } from './code-panel.tsx';
import { FileVerdictBadge } from './file-verdict-badge.tsx';
import { FindingsPanel } from './findings-panel.tsx';
import { InertLink } from './hostile-value.tsx';
import { PropertiesPanel } from './properties-panel.tsx';

interface FileReportProps {
  analysis: FileAnalysis;
  action?: ReactNode;
}

function Summary({ analysis, action }: FileReportProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { filename, type, size, verdict, reasons, gaps, hasWrongExtension } = analysis;
  const lines = [
    ...reasons.map(({ code, evidence }) =>
      t(`files.reasons.${code}`, { evidence: revealAndDefang(evidence) }),
    ),
    ...gaps.map((gap) => t(`files.gaps.${gap}`)),
    ...(verdict === 'clean' ? [t('files.cleanText')] : []),
    ...(hasWrongExtension ? [t('files.wrongExtension', { type })] : []),
  ];
  return (
    <Box bg="bg" borderWidth="1px" rounded="l3" p="4" overflowWrap="anywhere">
      <Flex gap="3" align="center" wrap="wrap">
        <FileVerdictBadge size="lg" verdict={verdict} />
        <Heading as="h2" size="md" flex="1" minW="56">
          <bdi>{reveal(filename) || t('files.unnamed')}</bdi>
        </Heading>
        {action}
      </Flex>
      <Text mt="2" color="fg.muted" fontSize="xs">
        {type.toUpperCase()} · {format.bytes(size)} ·{' '}
        {t('files.inspectedAt', { date: format.dateTime(analysis.inspectedAt) })}
      </Text>
      <Stack as="ul" mt="3" gap="1" ps="5" listStyleType="disc">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </Stack>
    </Box>
  );
}

/** A file's report: its verdict and reasons, its contents, and who received it. */
export function FileReport({ analysis, action }: FileReportProps): ReactElement {
  const { t } = useTranslation();
  const { id, code, links } = analysis;
  return (
    <Stack gap="4">
      <Summary analysis={analysis} action={action} />
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4">
        <FindingsPanel analysis={analysis} />
        <PropertiesPanel analysis={analysis} />
      </SimpleGrid>
      {code.length > 0 && <CodePanel code={code} />}
      {links.length > 0 && (
        <Panel title={t('files.links', { total: links.length })}>
          <Box as="ul" maxH="96" overflowY="auto">
            {links.map((url) => (
              <li key={url}>
                <InertLink url={url} />
              </li>
            ))}
          </Box>
        </Panel>
      )}
      <CarriersPanel fileId={id} />
    </Stack>
  );
}
