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

/** Renders a query's data, or its loading or error state. */
export function Loaded<Query extends AnyQuery>({ query, children }: LoadedProps<Query>): ReactNode {
  if (query.data) return children(query.data);
  if (query.error) return <ErrorState failure={toFailure(query.error)} onRetry={query.refetch} />;
  return <LoadingRows />;
}
