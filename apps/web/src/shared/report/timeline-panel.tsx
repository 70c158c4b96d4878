import { Box, Skeleton } from '@chakra-ui/react';
import type { Timeline } from '@mailwarden/contracts';
import { ChartColumn, Table2 } from 'lucide-react';
import { type ComponentType, lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconAction } from '../ui/icon-action.tsx';
import { Panel } from '../ui/panel.tsx';
import { Nothing } from './nothing.tsx';
import { TimelineTable } from './timeline-table.tsx';

/** Loaded lazily, as the console's largest script. If loading fails, the table is shown instead. */
const TimelineChart = lazy<ComponentType<{ timeline: Timeline }>>(() =>
  import('./timeline-chart.tsx').then(
    (module) => ({ default: module.TimelineChart }),
    () => ({ default: TimelineTable }),
  ),
);

export function TimelinePanel({ timeline }: { timeline: Timeline }): ReactElement {
  const { t } = useTranslation();
  const [isTable, setIsTable] = useState(false);
  const title = t(`reports.timelines.${timeline.name}`);
  if (timeline.buckets.every(({ total }) => total === 0)) {
    return (
      <Panel title={title}>
        <Nothing />
      </Panel>
    );
  }

  const toggle = (
    <IconAction
      label={t(isTable ? 'reports.showChart' : 'reports.showTable')}
      my="-1.5"
      onClick={() => setIsTable(!isTable)}
    >
      {isTable ? <ChartColumn /> : <Table2 />}
    </IconAction>
  );
  return (
    <Panel title={title} action={toggle}>
      <Box h="17rem">
        <Suspense fallback={<Skeleton h="full" />}>
          {isTable ? <TimelineTable timeline={timeline} /> : <TimelineChart timeline={timeline} />}
        </Suspense>
      </Box>
    </Panel>
  );
}
