import { Button, Circle, Heading, HStack, Spinner, Text, VStack } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { describeFailure } from '../../shared/api/failure.ts';
import { pages } from '../../shared/navigation/pages.ts';
import { sessionLoadFailure } from '../../shared/session/session.ts';
import { useStore } from '../../shared/storage/store.ts';
import { useSessionCheck } from './session-check.ts';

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
export function AuthorizingPage(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
  const failure = useStore(sessionLoadFailure);
  const { isWaiting, waitAgain } = useWaitForSession();
  return (
    <VStack m="auto" gap="2" maxW="md" textAlign="center">
      <Circle size="12" mb="2" bg={isWaiting ? undefined : 'danger.subtle'} color="danger.fg">
        {isWaiting ? <Spinner size="lg" color="accent.fg" /> : <TriangleAlert />}
      </Circle>
      <Heading as="h1" tabIndex={-1} outline="none" size="md">
        {isWaiting ? t('session.authorizing') : t('session.notAuthorized')}
      </Heading>
      {!isWaiting && (
        <Text role="alert" color="fg.muted">
          {failure ? describeFailure(t, failure) : t('session.noSession')}
        </Text>
      )}
      <HStack mt="3" wrap="wrap" justify="center">
        {!isWaiting && (
          <Button size="sm" colorPalette="accent" onClick={waitAgain}>
            {t('ui.retry')}
          </Button>
        )}
        <Button asChild size="sm" variant="outline">
          <Link to={{ pathname: pages.login.path, search }}>{t('session.toSignIn')}</Link>
        </Button>
      </HStack>
    </VStack>
  );
}
