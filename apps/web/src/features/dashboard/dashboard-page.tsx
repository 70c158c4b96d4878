import { lazy, type ReactElement, Suspense } from 'react';
import { trpc } from '../../shared/api/client.ts';
import { LoadingRows } from '../../shared/ui/loading-rows.tsx';
import { SetUpChecklist } from './set-up-checklist.tsx';

const Overview = lazy(async () => ({ default: (await import('./overview.tsx')).Overview }));

const firstMailPollMs = 3000;

export function DashboardPage(): ReactElement {
  const { data: setUp, isPending } = trpc.dashboard.setUp.useQuery(undefined, {
    refetchInterval: ({ state }) => state.data?.hasMail === false && firstMailPollMs,
  });
  if (isPending) return <LoadingRows />;
  // If the set-up could not be read, the widgets are still worth a try.
  if (setUp?.hasMail === false) return <SetUpChecklist setUp={setUp} />;
  return (
    <Suspense fallback={<LoadingRows />}>
      <Overview />
    </Suspense>
  );
}
