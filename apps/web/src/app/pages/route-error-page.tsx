import type { ReactElement } from 'react';
import { useRouteError } from 'react-router';
import { toFailure } from '../../shared/api/failure.ts';
import { ErrorState } from '../../shared/ui/error-state.tsx';

/**
 * The page for a failed route. Reloading also fixes a common cause: code replaced by an upgrade.
 */
export function RouteErrorPage(): ReactElement {
  const error = useRouteError();
  const isFromApi = error instanceof Error && error.name === 'TRPCClientError';
  const failure = isFromApi ? toFailure(error) : { code: 'PAGE' as const };
  return <ErrorState failure={failure} onRetry={() => location.reload()} />;
}
