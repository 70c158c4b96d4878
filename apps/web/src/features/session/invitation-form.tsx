import { Button, Spinner } from '@chakra-ui/react';
import type { OutputOf, usersContract } from '@mailwarden/contracts';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { client, trpc } from '../../shared/api/client.ts';
import { toFailure } from '../../shared/api/failure.ts';
import { pages } from '../../shared/navigation/pages.ts';
import { TextInput } from '../../shared/ui/text-input.tsx';
import { AttemptAlert, useCodeStep } from './code-step.tsx';
import { CurrentPasswordInput, isLongEnough, NewPasswordInput } from './credential-inputs.tsx';
import { enterConsole } from './enter-console.ts';
import { FailureAlert } from './sign-in-alerts.tsx';
import { SignInCard, SignOnButton } from './sign-in-card.tsx';
import { useSignOn } from './sign-on.ts';

type Offer = OutputOf<typeof usersContract.openInvitation>;

function AcceptForm({ token, offer }: { token: string; offer: Offer }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const codeStep = useCodeStep();
  const signOn = useSignOn('');
  const accept = trpc.users.acceptInvitation.useMutation({
    onSuccess: (marker) => enterConsole(marker, null),
    onError: codeStep.onError,
  });
  const passwordProps = { submitted, value: password, onChange: setPassword };

  function submit(): void {
    setSubmitted(true);
    const displayName = name.trim() || undefined;
    if (offer.hasAccount ? password : displayName && isLongEnough(password)) {
      accept.mutate({ token, displayName, password, code: codeStep.code });
    }
  }

  return (
    <SignInCard
      title={t('signIn.invitation.title', { workspace: offer.workspaceName })}
      subtitle={t('signIn.invitation.role', { role: t(`session.roles.${offer.role}`) })}
      onSubmit={submit}
    >
      <AttemptAlert error={signOn.error ?? accept.error} />
      <TextInput
        label={t('session.email')}
        autoComplete="username"
        readOnly
        value={offer.email}
        onChange={() => {}}
      />
      {offer.hasAccount ? (
        <CurrentPasswordInput
          autoFocus
          hint={t('signIn.invitation.hasAccount')}
          {...passwordProps}
        />
      ) : (
        <>
          <TextInput
            label={t('signIn.invitation.name')}
            autoComplete="name"
            autoFocus
            required
            maxLength={100}
            submitted={submitted}
            value={name}
            onChange={(typed) => setName(typed.trimStart())}
          />
          <NewPasswordInput {...passwordProps} />
        </>
      )}
      {codeStep.input}
      <Button
        type="submit"
        colorPalette="accent"
        loading={accept.isPending || accept.isSuccess}
        loadingText={t('signIn.invitation.join')}
      >
        {t('signIn.invitation.join')}
      </Button>
      {offer.offersSignOn && (
        <SignOnButton
          loading={signOn.isPending}
          onClick={() => signOn.start({ email: offer.email, invitation: token })}
        >
          {t('signIn.with.other')}
        </SignOnButton>
      )}
    </SignInCard>
  );
}

export function InvitationForm({ token }: { token: string }): ReactElement {
  const { t } = useTranslation();
  const {
    data: offer,
    error,
    refetch,
  } = useQuery({
    queryKey: ['invitation', token],
    queryFn: () => client.users.openInvitation.mutate({ token }),
  });
  if (offer) return <AcceptForm token={token} offer={offer} />;
  if (!error) return <Spinner m="auto" role="status" aria-label={t('ui.loading')} />;

  const failure = toFailure(error);
  const retry = async (): Promise<void> => void (await refetch());
  return (
    <SignInCard title={t('signIn.invitation.failed')}>
      <FailureAlert
        failure={failure}
        onRetry={failure.code === 'INVITATION_INVALID' ? undefined : retry}
      />
      <Button asChild variant="outline">
        <Link to={pages.login.path}>{t('session.toSignIn')}</Link>
      </Button>
    </SignInCard>
  );
}
