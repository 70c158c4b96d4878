import type { RemediationRow } from '@mailwarden/contracts';
import { useEffect, useRef } from 'react';
import { queryClient, trpc } from '../api/client.ts';

export const progressPollMs = 1000;

/** Refetches all queries, since a message's location shows in every log, count and timeline. */
export function refreshEverything(): void {
  void queryClient.invalidateQueries();
}

export function useRefreshWhenDone(isUnderWay: boolean): void {
  const wasUnderWay = useRef(false);
  useEffect(() => {
    if (wasUnderWay.current && !isUnderWay) refreshEverything();
    wasUnderWay.current = isUnderWay;
  }, [isUnderWay]);
}

interface FollowedRemediation {
  data: RemediationRow | undefined;
  error: unknown;
  refetch(): unknown;
}

/** Polls a remediation for as long as it is in progress. */
export function useRemediation(id: string, initialData?: RemediationRow): FollowedRemediation {
  const query = trpc.remediations.get.useQuery(
    { id },
    {
      initialData,
      refetchInterval: ({ state }) => state.data?.status === 'pending' && progressPollMs,
    },
  );
  useRefreshWhenDone(query.data?.status === 'pending');
  return query;
}
