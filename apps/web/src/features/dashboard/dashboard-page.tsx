import { keepPreviousData } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense } from 'react';
import { Loaded } from '../../shared/administration/loaded.tsx';
import { trpc } from '../../shared/api/client.ts';
import { useReportWindow } from '../../shared/report/report-window.ts';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { SetUpChecklist } from './set-up-checklist.tsx';

const Overview = lazy(async () => ({ default: (await import('./overview.tsx')).Overview }));

const firstMailPollMs = 3000;
const refreshMs = 60_000;

export function DashboardPage(): ReactElement {
  const window = useReportWindow('dashboard');
  const query = trpc.dashboard.get.useQuery(window.input, {
    placeholderData: keepPreviousData,
    refetchInterval: ({ state: { data } }) =>
      data !== undefined && (data.setUp.hasMail ? refreshMs : firstMailPollMs),
  });
  // A refresh that fails must not leave an old "all clear" on the screen.
  const shown = query.isRefetchError ? { ...query, data: undefined } : query;
  return (
    <Loaded query={shown}>
      {(dashboard) =>
        dashboard.setUp.hasMail ? (
          <Suspense fallback={<LoadingRows />}>
            <Overview dashboard={dashboard} window={window} isStale={query.isPlaceholderData} />
          </Suspense>
        ) : (
          <SetUpChecklist setUp={dashboard.setUp} />
        )
      }
    </Loaded>
  );
}
