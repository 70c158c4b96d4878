import { Box, chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { anchorMargin } from '../anchor.ts';
import type { Section } from './sections.tsx';

const SectionLink = chakra(Link, {
  base: {
    display: 'block',
    px: '2',
    py: '0.5',
    rounded: 'l1',
    fontSize: '13px',
    lineHeight: '20px',
    color: 'fg.muted',
    outlineOffset: '-2px',
    _hover: { bg: 'bg.muted', color: 'fg' },
  },
});

export function Contents({ sections }: { sections: Section[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Box
      as="nav"
      aria-label={t('apiReference.contents')}
      hideBelow="xl"
      position="sticky"
      top={anchorMargin}
      flex="0 0 14rem"
      maxH="calc(100dvh - 72px)"
      overflowY="auto"
      scrollbarWidth="thin"
    >
      <ul>
        {sections.map(({ anchor, title }) => (
          <li key={anchor}>
            <SectionLink to={`#${anchor}`} state={{ keepsSearch: true }} replace>
              {title}
            </SectionLink>
          </li>
        ))}
      </ul>
    </Box>
  );
}
