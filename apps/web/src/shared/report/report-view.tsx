import { Grid, Stack } from '@chakra-ui/react';
import type { Report } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { BreakdownPanel } from './breakdown-panel.tsx';
import { FigureCards } from './figure-cards.tsx';
import { TimelinePanel } from './timeline-panel.tsx';

const upTo = (columns: number): string => `repeat(${Math.min(columns, 3)}, minmax(0, 1fr))`;

export function Volume({ report }: { report: Omit<Report, 'breakdowns'> }): ReactElement {
  const { timelines } = report;
  return (
    <>
      <FigureCards report={report} />
      <Grid gap="4" templateColumns={{ base: upTo(1), xl: upTo(timelines.length) }}>
        {timelines.map((timeline) => (
          <TimelinePanel key={timeline.name} timeline={timeline} />
        ))}
      </Grid>
    </>
  );
}

export function Breakdowns({
  report,
}: {
  report: Omit<Report, 'figures' | 'timelines'>;
}): ReactElement {
  const { breakdowns } = report;
  return (
    <Grid gap="4" templateColumns={{ base: upTo(1), lg: upTo(breakdowns.length) }}>
      {breakdowns.map((breakdown) => (
        <BreakdownPanel key={breakdown.name} breakdown={breakdown} span={report} />
      ))}
    </Grid>
  );
}

interface ReportViewProps {
  report: Report;
  /** Whether the data is still the previous period's, while the chosen one loads. */
  isStale: boolean;
}

export function ReportView({ report, isStale }: ReportViewProps): ReactElement {
  return (
    <Stack gap="4" aria-busy={isStale} opacity={isStale ? 0.6 : 1} transition="opacity 0.15s">
      <Volume report={report} />
      <Breakdowns report={report} />
    </Stack>
  );
}
