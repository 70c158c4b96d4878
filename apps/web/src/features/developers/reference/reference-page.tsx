import { Box, Button, chakra, Flex, Stack, VisuallyHidden } from '@chakra-ui/react';
import type { OpenApiDocument } from '@mailwarden/contracts/openapi';
import { useQuery } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import { type ReactElement, useDeferredValue, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { Loaded } from '../../../shared/administration/loaded.tsx';
import { createMatcher } from '../../../shared/i18n/word-search.ts';
import { useShortcut } from '../../../shared/navigation/shortcuts.ts';
import { Notice } from '../../../shared/ui/notice.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { TextInput } from '../../../shared/ui/text-input.tsx';
import { anchorMargin, useAnchor } from '../anchor.ts';
import { Contents } from './contents.tsx';
import { fetchDocument } from './document.ts';
import { SchemasContext } from './field-list.tsx';
import { Introduction } from './introduction.tsx';
import { listSections, type Section } from './sections.tsx';

/**
 * The search text. A link to a schema or an error clears it, since it may hide the link's target.
 */
function useSearch(): [string, (search: string) => void] {
  const { key, hash, state } = useLocation();
  const navigate = useNavigate();
  const [search, setSearch] = useState('');
  const [seenKey, setSeenKey] = useState(key);
  if (key !== seenKey) {
    setSeenKey(key);
    if (!state?.isInView && !state?.keepsSearch) setSearch('');
  }

  function change(next: string): void {
    setSearch(next);
    // Clear the fragment, or its row would take the focus from the search box whenever it matched
    // again.
    if (hash) void navigate({ hash: '' }, { replace: true, state: { keepsSearch: true } });
  }
  return [search, change];
}

function SearchBox({
  value,
  onChange,
}: {
  value: string;
  onChange(value: string): void;
}): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  useShortcut('/', () => input.current?.select());
  return (
    <chakra.search display="block">
      <TextInput
        ref={input}
        label={t('apiReference.search')}
        hideLabel
        role="searchbox"
        placeholder={t('apiReference.search')}
        icon={<Search size={16} />}
        autoComplete="off"
        bg="bg"
        scrollMarginTop={anchorMargin}
        value={value}
        onChange={onChange}
      />
    </chakra.search>
  );
}

function SectionPanel({ anchor, title, entries }: Section): ReactElement {
  return (
    <Box
      ref={useAnchor<HTMLDivElement>(anchor)}
      tabIndex={-1}
      outline="none"
      scrollMarginTop={anchorMargin}
    >
      <Panel title={title}>
        <ul>{entries.map(({ row }) => row)}</ul>
      </Panel>
    </Box>
  );
}

function searchSections(sections: Section[], search: string): Section[] {
  const matches = createMatcher(search);
  return sections
    .map((section) => ({
      ...section,
      entries: section.entries.filter(({ texts }) => matches(section.title, ...texts)),
    }))
    .filter(({ entries }) => entries.length > 0);
}

function Reference({ document }: { document: OpenApiDocument }): ReactElement {
  const { t } = useTranslation();
  const [search, setSearch] = useSearch();
  const all = useMemo(() => listSections(t, document), [t, document]);
  const sections = searchSections(all, useDeferredValue(search));
  const count = sections.flatMap(({ entries }) => entries).length;

  return (
    <Flex align="start" gap="6">
      <Stack flex="1" minW="0" maxW="5xl" gap="4">
        <Introduction />
        <SearchBox value={search} onChange={setSearch} />
        <VisuallyHidden role="status">
          {search && t('apiReference.found', { count })}
        </VisuallyHidden>
        <SchemasContext value={document.components.schemas}>
          {sections.map((section) => (
            <SectionPanel key={section.anchor} {...section} />
          ))}
        </SchemasContext>
        {count === 0 && (
          <Notice
            icon={<SearchX />}
            title={t('apiReference.noMatch')}
            text={t('apiReference.noMatchText')}
          >
            <Button size="sm" variant="outline" onClick={() => setSearch('')}>
              {t('logs.clearSearch')}
            </Button>
          </Notice>
        )}
      </Stack>
      <Contents sections={sections} />
    </Flex>
  );
}

export function ReferencePage(): ReactElement {
  const query = useQuery({ queryKey: ['openapi'], queryFn: fetchDocument, staleTime: Infinity });
  return <Loaded query={query}>{(document) => <Reference document={document} />}</Loaded>;
}
