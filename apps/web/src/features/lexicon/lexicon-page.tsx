import { Box, Button, chakra, Flex, Heading, Stack, Text, VisuallyHidden } from '@chakra-ui/react';
import { Search, SearchX } from 'lucide-react';
import { type ReactElement, Suspense, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useShortcut } from '../../shared/navigation/shortcuts.ts';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { Notice } from '../../shared/ui/notice.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { useLexiconTexts } from './lexicon-texts.ts';
import { TopicLinks } from './topic-links.tsx';
import { TopicSection } from './topic-section.tsx';
import { listTopics, searchTopics } from './topics.ts';

/** The browser looks for the anchor before the texts have loaded, so it is done again here. */
function useAnchor(): void {
  const location = useLocation();
  useEffect(() => {
    // A frame later, to come after the reset of the scroll that every new page gets.
    const frame = requestAnimationFrame(() => {
      const target = document.getElementById(location.hash.slice(1));
      target?.scrollIntoView();
      target?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [location]);
}

interface TermSearchProps {
  label: string;
  query: string;
  onChange(query: string): void;
}

function TermSearch({ label, query, onChange }: TermSearchProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useShortcut('/', () => input.current?.select());
  return (
    <chakra.search display="block" position="sticky" top="0" zIndex="sticky" py="3" bg="bg.canvas">
      <TextInput
        ref={input}
        label={label}
        hideLabel
        role="searchbox"
        placeholder={label}
        icon={<Search size={16} />}
        autoComplete="off"
        bg="bg"
        value={query}
        onChange={onChange}
      />
    </chakra.search>
  );
}

function Lexicon(): ReactElement {
  const { t } = useTranslation();
  const texts = useLexiconTexts();
  const [query, setQuery] = useState('');
  const topics = searchTopics(listTopics(t, texts), query);
  const count = topics.flatMap(({ entries }) => entries).length;
  useAnchor();

  function search(next: string): void {
    setQuery(next);
    // Scroll to the first match, since the sticky search box can be used from far down the page.
    window.scrollTo(0, 0);
  }

  return (
    <>
      <Text color="fg.muted">{texts.intro}</Text>
      <Flex align="start" gap="8" mt="3">
        <Box flex="1" minW="0">
          <TermSearch label={texts.search} query={query} onChange={search} />
          <VisuallyHidden role="status">{query && `${texts.found} ${count}`}</VisuallyHidden>
          <Stack gap="8" mt="3">
            {topics.map((topic) => (
              <TopicSection key={topic.anchor} topic={topic} />
            ))}
          </Stack>
          {count === 0 && (
            <Notice icon={<SearchX />} title={texts.noMatchTitle} text={texts.noMatchText}>
              <Button size="sm" variant="outline" onClick={() => search('')}>
                {t('logs.clearSearch')}
              </Button>
            </Notice>
          )}
        </Box>
        <TopicLinks label={texts.contents} topics={topics} />
      </Flex>
    </>
  );
}

export function LexiconPage(): ReactElement {
  const { t } = useTranslation();
  return (
    <Box width="full" maxW="68rem" mx="auto" mt={{ md: '6' }}>
      <Heading as="h1" tabIndex={-1} outline="none" size="3xl" mb="1">
        {t('pages.lexicon')}
      </Heading>
      <Suspense fallback={<LoadingRows />}>
        <Lexicon />
      </Suspense>
    </Box>
  );
}
