import { Box, chakra, Stack, Text } from '@chakra-ui/react';
import type { FileAnalysis } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal, revealAndDefang } from '../mail/hostile-text.ts';
import { Panel } from '../ui/panel.tsx';

type Code = FileAnalysis['code'][number];

/** Joins unnamed scripts into one listing, since a form has one for each field. */
function joinNameless(code: Code[]): Code[] {
  const byTitle = new Map<string, Code>();
  for (const piece of code) {
    const title = `${piece.kind} ${piece.name}`;
    const known = byTitle.get(title);
    const source = [known?.source, piece.source].filter(Boolean).join('\n\n');
    byTitle.set(title, { ...piece, source, isCut: piece.isCut || known?.isCut === true });
  }
  return [...byTitle.values()];
}

function Listing({ kind, name, source, isCut, isOpen }: Code & { isOpen: boolean }): ReactElement {
  const { t } = useTranslation();
  const title = [...new Set([t(`files.codeKinds.${kind}`), reveal(name)])]
    .filter(Boolean)
    .join(' · ');
  return (
    <chakra.details open={isOpen} borderWidth="1px" rounded="l2" overflow="hidden">
      <chakra.summary
        px="3"
        py="1.5"
        bg="bg.subtle"
        fontWeight="medium"
        cursor="pointer"
        overflowWrap="anywhere"
      >
        {title}
      </chakra.summary>
      {source && (
        <Box
          as="pre"
          role="group"
          tabIndex={0}
          aria-label={title}
          maxH="96"
          overflow="auto"
          p="3"
          fontFamily="mono"
          fontSize="xs"
          outlineOffset="-2px"
        >
          {revealAndDefang(source.replace(/\r\n?/g, '\n'))}
        </Box>
      )}
      {(isCut || !source) && (
        <Text p="3" color="fg.muted">
          {isCut ? t('files.codeCut') : t('files.noSource')}
        </Text>
      )}
    </chakra.details>
  );
}

export function CodePanel({ code }: { code: Code[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Panel title={t('files.code')}>
      <Stack gap="2">
        {joinNameless(code).map((piece, index) => (
          <Listing key={`${piece.kind} ${piece.name}`} {...piece} isOpen={index < 3} />
        ))}
      </Stack>
    </Panel>
  );
}
