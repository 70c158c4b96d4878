import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { client } from '../../shared/api/client.ts';
import { describeFailure, toFailure } from '../../shared/api/failure.ts';
import { readReturnPath } from '../../shared/navigation/paths.ts';
import { RequestId } from '../../shared/ui/error-state.tsx';
import { enterConsole } from './enter-console.ts';
import { signInSearch } from './sign-on.ts';
import { WaitingScreen } from './waiting-screen.tsx';

/** Hands the provider's answer to the server. */
export function SignOnReturn(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
  const [asked] = useState(() => signInSearch.get() ?? '');
  // A query runs once however often this component mounts, and the authorization code works only
  // once.
  const { error } = useQuery({
    queryKey: ['signOn', search],
    staleTime: Number.POSITIVE_INFINITY,
    retryOnMount: false,
    async queryFn() {
      signInSearch.set(undefined);
      const marker = await client.session.finishSignOn.mutate({ search });
      enterConsole(marker, readReturnPath(asked));
      return marker;
    },
  });

  const failure = error && toFailure(error);
  const fault = failure && (
    <>
      {describeFailure(t, failure)}
      <RequestId failure={failure} />
    </>
  );
  return <WaitingScreen fault={fault} signInSearch={asked} />;
}
