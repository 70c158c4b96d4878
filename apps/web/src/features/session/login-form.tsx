import { Button } from '@chakra-ui/react';
import { emailField } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { trpc } from '../../shared/api/client.ts';
import { readReturnPath } from '../../shared/navigation/paths.ts';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { AttemptAlert, useCodeStep } from './code-step.tsx';
import { CurrentPasswordInput } from './credential-inputs.tsx';
import { enterConsole } from './enter-console.ts';
import { SignedOutAlert } from './sign-in-alerts.tsx';
import { SignInCard, SignOnButton } from './sign-in-card.tsx';
import { useSignOn } from './sign-on.ts';

export function LoginForm(): ReactElement {
  const { t } = useTranslation();
  const { search } = useLocation();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [tried, setTried] = useState<'password' | 'signOn'>();
  const codeStep = useCodeStep();
  const signOn = useSignOn(search);
  const options = trpc.session.signOnOptions.useQuery().data;
  const login = trpc.session.login.useMutation({
    onSuccess: (marker) => enterConsole(marker, readReturnPath(search)),
    onError: codeStep.onError,
  });
  const address = emailField.safeParse(email).data;
  const lacksAddress = options?.needsEmail && !address;
  const error = tried === 'signOn' ? signOn.error : login.error;

  function submit(): void {
    setTried('password');
    if (email.trim() && password) login.mutate({ email, password, code: codeStep.code });
  }

  function startSignOn(): void {
    setTried('signOn');
    if (!lacksAddress) signOn.start({ email: address });
  }

  return (
    <SignInCard title={t('session.title')} subtitle={t('session.subtitle')} onSubmit={submit}>
      {error ? <AttemptAlert error={error} /> : <SignedOutAlert />}
      <TextInput
        label={t('session.email')}
        type="email"
        name="email"
        autoComplete="username"
        autoFocus
        required
        submitted={tried === 'password'}
        error={tried === 'signOn' && lacksAddress && t('signIn.emailFirst')}
        value={email}
        onChange={setEmail}
      />
      <CurrentPasswordInput
        submitted={tried === 'password'}
        value={password}
        onChange={setPassword}
      />
      {codeStep.input}
      <Button
        type="submit"
        colorPalette="accent"
        loading={login.isPending || login.isSuccess}
        loadingText={t('session.signIn')}
      >
        {t('session.signIn')}
      </Button>
      {options?.kind && (
        <SignOnButton loading={signOn.isPending} onClick={startSignOn}>
          {t(`signIn.with.${options.kind}`)}
        </SignOnButton>
      )}
    </SignInCard>
  );
}
