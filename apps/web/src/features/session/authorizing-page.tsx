import { Button } from '@chakra-ui/react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { describeFailure } from '../../shared/api/failure.ts';
import { sessionLoadFailure } from '../../shared/session/session.ts';
import { useStore } from '../../shared/storage/store.ts';
import { useSessionCheck } from './session-check.ts';
import { SignOnReturn } from './sign-on-return.tsx';
import { WaitingScreen } from './waiting-screen.tsx';

const maxChecks = 5;
const pauseMs = 1000;

/** Looks for the session a few times, and gives up early when the server fails. */
function useWaitForSession(): { isWaiting: boolean; waitAgain(): void } {
  const checkSession = useSessionCheck();
  const [checksLeft, setChecksLeft] = useState(maxChecks);
  useEffect(() => {
    if (checksLeft === 0) return undefined;
    const timer = setTimeout(async () => {
      await checkSession();
      setChecksLeft(sessionLoadFailure.get() ? 0 : checksLeft - 1);
    }, pauseMs);
    return () => clearTimeout(timer);
  }, [checksLeft, checkSession]);
  return { isWaiting: checksLeft > 0, waitAgain: () => setChecksLeft(maxChecks) };
}

/** Shown while the session of a sign-in made elsewhere is being confirmed. */
function SessionWait(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
  const failure = useStore(sessionLoadFailure);
  const { isWaiting, waitAgain } = useWaitForSession();
  const fault = failure ? describeFailure(t, failure) : t('session.noSession');
  return (
    <WaitingScreen fault={isWaiting ? null : fault} signInSearch={search}>
      <Button size="sm" colorPalette="accent" onClick={waitAgain}>
        {t('ui.retry')}
      </Button>
    </WaitingScreen>
  );
}

export function AuthorizingPage(): ReactElement {
  const isProviderAnswer = new URLSearchParams(useLocation().search).has('state');
  return isProviderAnswer ? <SignOnReturn /> : <SessionWait />;
}
