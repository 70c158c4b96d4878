import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LoadingRows } from '../ui/loading-rows.tsx';
import type { Exploration } from './exploration.ts';
import { keyOf } from './log-queries.ts';
import { NoMatch } from './no-match.tsx';

interface EmptyLogProps {
  exploration: Exploration;
  /** The title for a search that found nothing. */
  noMatch: string;
  /** Shown when the log has no rows at all, to explain how rows arrive. */
  children: ReactElement;
}

const anyRow = { period: '90d', perPage: 1 };

/** Tells a log that has never had a row from a search that found none. */
export function EmptyLog({
  exploration: { log, state },
  noMatch,
  children,
}: EmptyLogProps): ReactElement {
  const all = useQuery({
    queryKey: keyOf(log, 'list', anyRow),
    queryFn: () => log.api.list.query(anyRow),
  });
  if (all.isLoading) return <LoadingRows />;
  return all.data?.total === 0 ? children : <NoMatch title={noMatch} state={state} />;
}
