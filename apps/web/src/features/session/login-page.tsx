import { Button, chakra, Heading, Stack, Text } from '@chakra-ui/react';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { toFailure } from '../../shared/api/failure.ts';
import { readReturnPath } from '../../shared/navigation/paths.ts';
import { forgetWorkspace, marker } from '../../shared/session/hints.ts';
import { PasswordInput } from '../../shared/ui/password-input.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { FailureAlert, SignedOutAlert } from './sign-in-alerts.tsx';

export function LoginPage(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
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
      {login.error ? <FailureAlert failure={toFailure(login.error)} /> : <SignedOutAlert />}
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
