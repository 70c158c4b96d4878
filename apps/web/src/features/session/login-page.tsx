import { Alert, Button, chakra, Heading, Stack, Text } from '@chakra-ui/react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useRevalidator } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { describeFailure, type Failure, toFailure } from '../../shared/api/failure.ts';
import { readReturnPath } from '../../shared/navigation/paths.ts';
import { forgetWorkspace, marker } from '../../shared/session/hints.ts';
import { reloadSession, sessionLoadFailure } from '../../shared/session/session.ts';
import { useStore } from '../../shared/storage/store.ts';
import { RequestId } from '../../shared/ui/error-state.tsx';
import { PasswordInput } from '../../shared/ui/password-input.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';

function Problem({ failure, onRetry }: { failure: Failure; onRetry?(): void }): ReactElement {
  const { t } = useTranslation();
  const isOwnDoing = failure.code === 'INVALID_CREDENTIALS' || failure.code === 'TOO_MANY_ATTEMPTS';
  return (
    <Alert.Root role="alert" status="error" size="sm">
      <Alert.Indicator />
      <Alert.Content alignItems="flex-start" gap="0">
        {describeFailure(t, failure)}
        {!isOwnDoing && <RequestId failure={failure} />}
        {onRetry && (
          <Button mt="2" size="xs" variant="surface" onClick={onRetry}>
            {t('ui.retry')}
          </Button>
        )}
      </Alert.Content>
    </Alert.Root>
  );
}

export function LoginPage(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
  const { revalidate } = useRevalidator();
  const loadFailure = useStore(sessionLoadFailure);
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const login = trpc.session.login.useMutation({
    onSuccess(newMarker) {
      forgetWorkspace();
      marker.set(newMarker);
      // A new page load, so that nothing of an earlier session is left in memory.
      location.replace(readReturnPath(search) ?? '/');
    },
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setSubmitted(true);
    if (email.trim() && password) login.mutate({ email, password });
  }

  function retry(): void {
    reloadSession();
    void revalidate();
  }

  return (
    <chakra.form
      noValidate
      onSubmit={submit}
      display="grid"
      gap="5"
      width="full"
      maxW="sm"
      m="auto"
      p="7"
      bg="bg"
      borderWidth="1px"
      rounded="xl"
      shadow="xs"
    >
      <Stack gap="1">
        <Heading as="h1" size="xl">
          {t('session.title')}
        </Heading>
        <Text color="fg.muted">{t('session.subtitle')}</Text>
      </Stack>
      {login.error && <Problem failure={toFailure(login.error)} />}
      {!login.error && loadFailure && <Problem failure={loadFailure} onRetry={retry} />}
      <TextInput
        label={t('session.email')}
        type="email"
        name="email"
        autoComplete="username"
        autoFocus
        required
        submitted={submitted}
        value={email}
        onChange={setEmail}
      />
      <PasswordInput
        label={t('session.password')}
        name="password"
        autoComplete="current-password"
        required
        submitted={submitted}
        value={password}
        onChange={setPassword}
      />
      <Button
        type="submit"
        colorPalette="accent"
        loading={login.isPending || login.isSuccess}
        loadingText={t('session.signIn')}
      >
        {t('session.signIn')}
      </Button>
    </chakra.form>
  );
}
