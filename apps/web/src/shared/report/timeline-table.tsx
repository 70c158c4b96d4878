import { Table } from '@chakra-ui/react';
import type { LogSearch, Timeline } from '@mailwarden/contracts';
import { verdictsIn } from '@mailwarden/locales/report-terms';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../i18n/format.ts';
import { SearchLink, type Span } from './search-link.tsx';
import { searchOfSeries } from './timeline-search.ts';

export function TimelineTable({ timeline }: { timeline: Timeline }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const series = verdictsIn(timeline);
  const hasPrevious = timeline.buckets.some(({ previous }) => previous !== null);
  const headings = [
    ...series.map((verdict) => t(`verdicts.${verdict}`)),
    t('reports.columns.total'),
    ...(hasPrevious ? [t('reports.previous')] : []),
  ];
  const cell = (name: string, count: number, search: LogSearch, span: Span): ReactElement => (
    <Table.Cell key={name} textAlign="end">
      <SearchLink search={count > 0 ? search : null} span={span} color="accent.fg">
        {format.number(count)}
      </SearchLink>
    </Table.Cell>
  );

  return (
    <Table.ScrollArea h="full" tabIndex={0}>
      <Table.Root
        size="sm"
        stickyHeader
        whiteSpace="nowrap"
        aria-label={t(`reports.timelines.${timeline.name}`)}
      >
        <Table.Header>
          <Table.Row>
            <Table.ColumnHeader>{t('reports.columns.since')}</Table.ColumnHeader>
            {headings.map((heading) => (
              <Table.ColumnHeader key={heading} textAlign="end">
                {heading}
              </Table.ColumnHeader>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {timeline.buckets.toReversed().map((bucket) => (
            <Table.Row key={bucket.since}>
              <Table.Cell>{format.dateTime(bucket.since)}</Table.Cell>
              {series.map((verdict) =>
                cell(
                  verdict,
                  bucket.counts[verdict] ?? 0,
                  searchOfSeries(timeline, verdict),
                  bucket,
                ),
              )}
              {cell('total', bucket.total, timeline.search, bucket)}
              {hasPrevious && cell('previous', bucket.previous ?? 0, null, bucket)}
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
    </Table.ScrollArea>
  );
}
