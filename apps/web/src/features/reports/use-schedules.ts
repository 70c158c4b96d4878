import type { ReportName, ScheduleList } from '@mailwarden/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { trpc } from '../../shared/api/client.ts';
import { useAccess } from '../../shared/session/access.ts';

/** The schedules of one report. */
export function useSchedules(report: ReportName): UseQueryResult<ScheduleList, unknown> {
  return trpc.reports.listSchedules.useQuery(undefined, {
    enabled: !useAccess().denial('reports.schedule'),
    select: (all) => ({ ...all, items: all.items.filter((item) => item.report === report) }),
  });
}

export function useRefreshSchedules(): () => Promise<void> {
  const { listSchedules } = trpc.useUtils().reports;
  return () => listSchedules.invalidate();
}
