import { Box, Flex, Text } from '@chakra-ui/react';
import type { LogHistogram } from '@mailwarden/contracts';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import type { Series } from './log.ts';

type Bucket = LogHistogram['buckets'][number];

interface HistogramProps {
  buckets: Bucket[];
  series: Series[];
  onZoom(range: { since: string; until: string }): void;
}

const totalOf = ({ counts }: Bucket): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);
const keySteps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -1000, End: 1000 };

/** Shared CSS for the histogram's hundreds of bar segments, which then set only their height. */
function barRules(series: Series[]): object {
  const colours = series.map(({ name, palette }) => [
    `& [data-series=${name}]`,
    { bg: `${palette}.chart` },
  ]);
  return {
    '& > div': { flex: '1', display: 'flex', flexDirection: 'column-reverse', px: { md: '1px' } },
    '& > [data-marked=true]': { bg: 'accent.muted' },
    '& [data-series]': { minH: '2px' },
    ...Object.fromEntries(colours),
  };
}

function stackOf({ counts }: Bucket, series: Series[], highest: number): ReactElement[] {
  return series.flatMap(({ name }) => {
    const count = counts[name];
    if (!count) return [];
    return <div key={name} data-series={name} style={{ height: `${(100 * count) / highest}%` }} />;
  });
}

/** The histogram's caption: the highlighted bars, or else the start and end of the period. */
function Caption({ buckets, reading }: { buckets: Bucket[]; reading?: string }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const [first, last] = [buckets[0], buckets.at(-1)];
  return (
    <Flex
      aria-hidden
      justify="space-between"
      gap="4"
      fontSize="2xs"
      lineHeight="1.25rem"
      color="fg.muted"
      whiteSpace="nowrap"
    >
      {reading ? (
        <Text mx="auto" color="fg" fontSize="xs" truncate>
          {reading}
        </Text>
      ) : (
        <>
          <span>{first && format.dateTime(first.since)}</span>
          <Text hideBelow="md">{t('logs.histogram.hint')}</Text>
          <span>{last && format.dateTime(last.until)}</span>
        </>
      )}
    </Flex>
  );
}

/** Drag across it, click a bar, or use the arrow keys (with Shift for several) and Enter, to zoom. */
export function Histogram({ buckets, series, onZoom }: HistogramProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const [marks, setMarks] = useState<{ anchor: number; at: number } | null>(null);
  const clamp = (place: number): number => Math.max(0, Math.min(place, buckets.length - 1));
  const marked = marks
    ? buckets.slice(Math.min(marks.anchor, marks.at), Math.max(marks.anchor, marks.at) + 1)
    : [];
  const [first, last] = [marked[0], marked.at(-1)];
  const highest = Math.max(1, ...buckets.map(totalOf));

  function mark(place: number, isExtending: boolean): void {
    const at = clamp(place);
    setMarks({ at, anchor: isExtending && marks ? marks.anchor : at });
  }
  function markPointed({ currentTarget, clientX, pointerId, type }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const isDragging = type === 'pointermove' && currentTarget.hasPointerCapture(pointerId);
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    mark(Math.floor(((clientX - left) / width) * buckets.length), isDragging);
  }
  function zoom(): void {
    if (first && last) onZoom({ since: first.since, until: last.until });
    setMarks(null);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = keySteps[event.key];
    if (event.key === 'Enter') zoom();
    if (!step) return;
    event.preventDefault();
    mark((marks?.at ?? buckets.length) + step, event.shiftKey);
  }

  const parts = series.flatMap(({ name, label }) => {
    const count = marked.reduce((sum, { counts }) => sum + (counts[name] ?? 0), 0);
    return count > 0 ? `${label} ${format.number(count)}` : [];
  });
  const reading = first && last && [format.range(first.since, last.until), ...parts].join(' · ');

  return (
    <Box>
      <Flex
        role="slider"
        tabIndex={0}
        aria-label={t('logs.histogram.title')}
        aria-valuemin={0}
        aria-valuemax={buckets.length - 1}
        aria-valuenow={marks?.at ?? buckets.length - 1}
        aria-valuetext={reading || t('logs.histogram.hint')}
        height="12"
        borderBottomWidth="1px"
        borderColor="border.emphasized"
        cursor="crosshair"
        touchAction="pan-y"
        userSelect="none"
        focusVisibleRing="outside"
        css={barRules(series)}
        onPointerDown={(event) => event.button === 0 && markPointed(event)}
        onPointerMove={markPointed}
        onPointerUp={({ currentTarget, pointerId }) =>
          currentTarget.hasPointerCapture(pointerId) && zoom()
        }
        onPointerLeave={() => setMarks(null)}
        onBlur={() => setMarks(null)}
        onKeyDown={onKeyDown}
      >
        {buckets.map((bucket) => (
          <div key={bucket.since} data-marked={marked.includes(bucket)}>
            {stackOf(bucket, series, highest)}
          </div>
        ))}
      </Flex>
      <Caption buckets={buckets} reading={reading} />
    </Box>
  );
}
