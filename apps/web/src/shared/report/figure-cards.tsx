import { Box, Grid, HStack, Text } from '@chakra-ui/react';
import type { Figure, Report } from '@mailwarden/contracts';
import { Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from '../ui/icon-action.tsx';
import { coversParent, SearchLink, type Span } from './search-link.tsx';
import { useTerms } from './use-terms.ts';

function FigureCard({ figure, span }: { figure: Figure; span: Span }): ReactElement {
  const { t } = useTranslation();
  const terms = useTerms();
  const [label, value] = [
    t(`reports.figures.${figure.name}`),
    terms.value(figure.value, figure.unit),
  ];
  return (
    <Box
      display="flex"
      flexDirection="column"
      position="relative"
      bg="bg"
      borderWidth="1px"
      rounded="l3"
      p="4"
      minW="0"
      lgDown={{ '&:last-child:nth-child(odd)': { gridColumn: 'span 2' } }}
      _hover={figure.search ? { borderColor: 'border.emphasized' } : undefined}
    >
      <HStack color="fg.muted" gap="1">
        {label}
        {figure.name === 'missed' && (
          <IconAction label={t('reports.addedValueTooltip')} size="2xs" my="-1" zIndex="1">
            <Info />
          </IconAction>
        )}
      </HStack>
      <Text mt="auto" textStyle="3xl" fontWeight="semibold">
        <SearchLink
          search={figure.search}
          span={span}
          aria-label={`${label} ${value}`}
          {...coversParent}
        >
          {value}
        </SearchLink>
      </Text>
      <Text color="fg.muted" fontSize="xs">
        {terms.comparison(figure)}
      </Text>
    </Box>
  );
}

export function FigureCards({ report }: { report: Omit<Report, 'breakdowns'> }): ReactElement {
  const { figures } = report;
  return (
    <Grid gap="4" templateColumns={{ base: '1fr 1fr', lg: `repeat(${figures.length}, 1fr)` }}>
      {figures.map((figure) => (
        <FigureCard key={figure.name} figure={figure} span={report} />
      ))}
    </Grid>
  );
}
