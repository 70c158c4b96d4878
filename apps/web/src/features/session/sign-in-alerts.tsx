import { Alert, Button } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure, type Failure } from '../../shared/api/failure.ts';
import { logOut } from '../../shared/session/leave.ts';
import { sessionLoadFailure, signedOutBecause } from '../../shared/session/session.ts';
import { useStore } from '../../shared/storage/store.ts';
import { RequestId } from '../../shared/ui/error-state.tsx';
import { useSessionCheck } from './session-check.ts';

const ownDoings: Failure['code'][] = [
  'INVALID_CREDENTIALS',
  'TOO_MANY_ATTEMPTS',
  'WRONG_CODE',
  'SIGN_ON_UNKNOWN',
  'INVITATION_INVALID',
  'NO_WORKSPACE',
];

interface SignInAlertProps {
  status: 'info' | 'error';
  onRetry?(): Promise<void>;
  children: ReactNode;
}

export function SignInAlert({ status, onRetry, children }: SignInAlertProps): ReactElement {
  const { t } = useTranslation();
  const [isRetrying, startRetry] = useTransition();
  return (
    <Alert.Root role={status === 'error' ? 'alert' : 'status'} status={status} size="sm">
      <Alert.Indicator />
      <Alert.Content alignItems="flex-start" gap="0">
        {children}
        {onRetry && (
          <Button
            mt="2"
            size="xs"
            variant="surface"
            loading={isRetrying}
            loadingText={t('ui.retry')}
            onClick={() => startRetry(onRetry)}
          >
            {t('ui.retry')}
          </Button>
        )}
      </Alert.Content>
    </Alert.Root>
  );
}

export function FailureAlert(props: { failure: Failure; onRetry?(): Promise<void> }): ReactElement {
  const { failure, onRetry } = props;
  const { t } = useTranslation();
  const isOwnDoing = ownDoings.includes(failure.code);
  return (
    <SignInAlert status="error" onRetry={onRetry}>
      {describeFailure(t, failure)}
      {!isOwnDoing && <RequestId failure={failure} />}
    </SignInAlert>
  );
}

/** Tells a user who was redirected to the sign-in page why. */
export function SignedOutAlert(): ReactElement | null {
  const { t } = useTranslation();
  const checkSession = useSessionCheck();
  const failure = useStore(sessionLoadFailure);

  if (failure) return <FailureAlert failure={failure} onRetry={checkSession} />;
  if (signedOutBecause === 'logoutFailed') {
    return (
      <SignInAlert status="error" onRetry={logOut}>
        {t('session.logoutFailed')}
      </SignInAlert>
    );
  }
  return signedOutBecause ? (
    <SignInAlert status="info">
      {t(signedOutBecause === 'ended' ? 'errors.UNAUTHENTICATED' : 'session.endedForPartner')}
    </SignInAlert>
  ) : null;
}
