import type { ReactElement } from 'react';
import { useRouteError } from 'react-router';
import { toFailure } from '../../shared/api/failure.ts';
import { ErrorState } from '../../shared/ui/error-state.tsx';

/** A reload also mends the usual other cause: code that an upgrade has since replaced. */
export function RouteErrorPage(): ReactElement {
  const error = useRouteError();
  const isFromApi = error instanceof Error && error.name === 'TRPCClientError';
  const failure = isFromApi ? toFailure(error) : { code: 'PAGE' as const };
  return <ErrorState failure={failure} onRetry={() => location.reload()} />;
}
