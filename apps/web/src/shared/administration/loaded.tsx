import type { ReactNode } from 'react';
import { toFailure } from '../api/failure.ts';
import { ErrorState } from '../ui/error-state.tsx';
import { LoadingRows } from '../ui/loading-rows.tsx';

interface AnyQuery {
  data: unknown;
  error: unknown;
  refetch(): unknown;
}

interface LoadedProps<Query extends AnyQuery> {
  query: Query;
  children(data: NonNullable<Query['data']>): ReactNode;
}

/** A query's data, or in its place the first load or the failure. */
export function Loaded<Query extends AnyQuery>({ query, children }: LoadedProps<Query>): ReactNode {
  if (query.data) return children(query.data);
  if (query.error) return <ErrorState failure={toFailure(query.error)} onRetry={query.refetch} />;
  return <LoadingRows />;
}
