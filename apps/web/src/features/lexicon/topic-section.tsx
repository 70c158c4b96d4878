import { Box, Code, Grid, Heading, Link, Wrap } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link as RouterLink, useLocation } from 'react-router';
import { VerdictBadge } from '../../shared/mail/verdict-badge.tsx';
import type { Entry, Topic } from './topics.ts';

/** Keeps an anchored entry clear of the sticky search box. */
const scrollMarginTop = '20';

function EntryRow({ entry }: { entry: Entry }): ReactElement {
  const { anchor, term, meaning, examples, verdict } = entry;
  const isTarget = useLocation().hash === `#${anchor}`;
  return (
    <Grid
      id={anchor}
      tabIndex={-1}
      templateColumns={{ base: 'minmax(0, 1fr)', md: '13rem minmax(0, 1fr)' }}
      columnGap="6"
      rowGap="1"
      px="4"
      py="3"
      bg={isTarget ? 'accent.subtle' : undefined}
      scrollMarginTop={scrollMarginTop}
      _focusVisible={{ outline: 'none' }}
    >
      <dt>
        <Link asChild color="fg" fontWeight="medium">
          <RouterLink to={`#${anchor}`} replace aria-current={isTarget ? 'location' : undefined}>
            {verdict ? <VerdictBadge verdict={verdict} fontSize="sm" /> : term}
          </RouterLink>
        </Link>
      </dt>
      <Box as="dd" color="fg.muted">
        {meaning}
        {examples && (
          <Wrap gap="1.5" mt="2">
            {examples.map((example) => (
              <Code key={example}>{example}</Code>
            ))}
          </Wrap>
        )}
      </Box>
    </Grid>
  );
}

export function TopicSection({ topic }: { topic: Topic }): ReactElement {
  return (
    <section aria-labelledby={topic.anchor}>
      <Heading
        as="h2"
        id={topic.anchor}
        tabIndex={-1}
        size="md"
        mb="2"
        scrollMarginTop={scrollMarginTop}
        _focusVisible={{ outline: 'none' }}
      >
        {topic.title}
      </Heading>
      <Box as="dl" bg="bg" borderWidth="1px" rounded="l3" divideY="1px" overflow="hidden">
        {topic.entries.map((entry) => (
          <EntryRow key={entry.anchor} entry={entry} />
        ))}
      </Box>
    </section>
  );
}
