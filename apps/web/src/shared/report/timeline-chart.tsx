import { Chart, useChart } from '@chakra-ui/charts';
import { Box, Flex, HStack, Text } from '@chakra-ui/react';
import type { Timeline } from '@mailwarden/contracts';
import type { Verdict } from '@mailwarden/domain';
import { verdictsIn } from '@mailwarden/locales/report-terms';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { useFormat } from '../i18n/format.ts';
import { searchPath } from './search-link.tsx';
import { SeriesPattern } from './series-pattern.tsx';
import { searchOfSeries } from './timeline-search.ts';
import { useTerms } from './use-terms.ts';

type Bucket = Timeline['buckets'][number];

const dashes = '4 3';

function BucketFacts({ bucket, series }: { bucket: Bucket; series: Verdict[] }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const facts = [
    ...series
      .toReversed()
      .map((verdict) => [t(`verdicts.${verdict}`), bucket.counts[verdict] ?? 0] as const),
    [t('reports.columns.total'), bucket.total] as const,
    ...(bucket.previous === null ? [] : [[t('reports.previous'), bucket.previous] as const]),
  ];
  return (
    <Box bg="bg" borderWidth="1px" rounded="l2" shadow="md" px="3" py="2">
      <Text fontWeight="medium" mb="1">
        {format.range(bucket.since, bucket.until)}
      </Text>
      {facts.map(([label, count]) => (
        <Flex key={label} justify="space-between" gap="6">
          <Text color="fg.muted">{label}</Text>
          {format.number(count)}
        </Flex>
      ))}
    </Box>
  );
}

function Legend({
  id,
  series,
  hasPrevious,
}: {
  id: string;
  series: Verdict[];
  hasPrevious: boolean;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <Flex wrap="wrap" columnGap="4" rowGap="1" color="fg.muted" fontSize="xs">
      {series.map((verdict) => (
        <HStack key={verdict} gap="1.5">
          <svg width="12" height="12" aria-hidden="true">
            <SeriesPattern id={id + verdict} verdict={verdict} />
            <rect width="12" height="12" rx="2" fill={`url(#${id}${verdict})`} />
          </svg>
          {t(`verdicts.${verdict}`)}
        </HStack>
      ))}
      {hasPrevious && (
        <HStack gap="1.5">
          <svg width="18" height="12" aria-hidden="true">
            <path d="M0 6h18" stroke="currentColor" strokeWidth="1.5" strokeDasharray={dashes} />
          </svg>
          {t('reports.previous')}
        </HStack>
      )}
    </Flex>
  );
}

/**
 * The chart, for sighted mouse users. The table view has the same numbers and links for everyone
 * else.
 */
export function TimelineChart({ timeline }: { timeline: Timeline }): ReactElement {
  const { buckets, step } = timeline;
  const terms = useTerms();
  const navigate = useNavigate();
  const id = useId();
  const chart = useChart({ data: buckets });
  const tick = { fill: chart.color('fg.muted') };
  const series = verdictsIn(timeline);
  const hasPrevious = buckets.some(({ previous }) => previous);

  function open(verdict: Verdict, bucket?: Bucket): void {
    const search = searchOfSeries(timeline, verdict);
    if (search && bucket) void navigate(searchPath(search, bucket));
  }
  function describe({ label }: { label?: unknown }): ReactElement | null {
    const bucket = buckets.find(({ since }) => since === label);
    return bucket ? <BucketFacts bucket={bucket} series={series} /> : null;
  }

  return (
    <Flex direction="column" h="full" gap="2">
      <Chart.Root chart={chart} flex="1" minH="0" aspectRatio="auto" aria-hidden>
        <ComposedChart
          data={chart.data}
          responsive
          accessibilityLayer={false}
          barCategoryGap="15%"
          style={{ width: '100%', height: '100%' }}
        >
          <CartesianGrid vertical={false} stroke={chart.color('border')} />
          <XAxis
            dataKey="since"
            tickFormatter={(since) => terms.tick(since, step)}
            tick={tick}
            tickLine={false}
            axisLine={false}
            interval="equidistantPreserveStart"
            minTickGap={24}
          />
          <YAxis
            width="auto"
            allowDecimals={false}
            tickFormatter={(count) => terms.value(count, 'count')}
            tick={tick}
            tickLine={false}
            axisLine={false}
          />
          <Tooltip
            content={describe}
            cursor={{ stroke: chart.color('border.emphasized') }}
            isAnimationActive={false}
          />
          {series.map((verdict) => (
            <Bar
              key={verdict}
              dataKey={({ counts }: Bucket) => counts[verdict] ?? 0}
              stackId="verdicts"
              fill={`url(#${id}${verdict})`}
              maxBarSize={56}
              cursor="pointer"
              isAnimationActive={false}
              onClick={({ payload }) => open(verdict, payload)}
            />
          ))}
          {hasPrevious && (
            <Line
              dataKey="previous"
              stroke={chart.color('fg.muted')}
              strokeWidth={1.5}
              strokeDasharray={dashes}
              dot={false}
              activeDot={false}
              isAnimationActive={false}
            />
          )}
        </ComposedChart>
      </Chart.Root>
      <Legend id={id} series={series} hasPrevious={hasPrevious} />
    </Flex>
  );
}
