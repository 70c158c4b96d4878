import { Box, chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Topic } from './topics.ts';

const TopicLink = chakra(Link, {
  base: {
    display: 'block',
    px: '3',
    py: '1.5',
    rounded: 'l2',
    color: 'fg.muted',
    _hover: { bg: 'bg.muted', color: 'fg' },
  },
});

export function TopicLinks({ label, topics }: { label: string; topics: Topic[] }): ReactElement {
  return (
    <Box
      as="nav"
      aria-label={label}
      hideBelow="lg"
      position="sticky"
      top="3"
      mt="3"
      flex="0 0 14rem"
    >
      <ul>
        {topics.map(({ anchor, title }) => (
          <li key={anchor}>
            <TopicLink to={`#${anchor}`} replace>
              {title}
            </TopicLink>
          </li>
        ))}
      </ul>
    </Box>
  );
}
