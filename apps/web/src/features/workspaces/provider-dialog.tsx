import {
  hostedDomainField,
  issuerField,
  providerKinds,
  type SignOnProvider,
} from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { OneOf } from '../../shared/administration/choices.tsx';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { trpc } from '../../shared/api/client.ts';
import { PasswordInput } from '../../shared/ui/password-input.tsx';
import { TextInput } from '../../shared/ui/text-input.tsx';

const google: SignOnProvider = {
  kind: 'google',
  issuer: 'https://accounts.google.com',
  clientId: '',
  hostedDomains: [],
  revision: 0,
};

function splitDomains(typed: string): string[] {
  return typed
    .normalize('NFKC')
    .split(/[\s,;、]+/)
    .map((domain) => domain.replace(/^@/, ''))
    .filter(Boolean);
}

interface ProviderDialogProps {
  stored: SignOnProvider | null;
  onClose(): void;
}

export function ProviderDialog({ stored, onClose }: ProviderDialogProps): ReactElement {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(stored ?? google);
  const [secret, setSecret] = useState('');
  const [domains, setDomains] = useState(draft.hostedDomains.join(', '));
  const change = (part: Partial<SignOnProvider>): void => setDraft({ ...draft, ...part });
  const save = trpc.workspaces.saveSignOn.useMutation({ gcTime: 0, onSuccess: onClose });

  const hostedDomains = splitDomains(domains);
  const badDomain = hostedDomains.find((domain) => !hostedDomainField.safeParse(domain).success);
  const isIssuer = issuerField.safeParse(draft.issuer).success;
  const keepsSecret = stored?.issuer === draft.issuer && stored.clientId === draft.clientId;
  const isReplaced = stored && (stored.issuer !== draft.issuer || stored.kind !== draft.kind);
  const isNewClient = stored?.kind === 'other' && !isReplaced && stored.clientId !== draft.clientId;
  const action = {
    label: t('users.save'),
    state: save,
    isValid: [isIssuer, draft.clientId, secret || keepsSecret, hostedDomains[0], !badDomain].every(
      Boolean,
    ),
    run: () => save.mutate({ ...draft, hostedDomains, clientSecret: secret || undefined }),
  };

  return (
    <FormDialog title={t('signOn.provider')} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <OneOf
            label={t('signOn.kind')}
            choices={providerKinds.map((value) => ({
              value,
              title: t(`signOn.kinds.${value}`),
              description: t(`signOn.admits.${value}`),
            }))}
            value={draft.kind}
            onChange={(kind) => change({ kind })}
          />
          <TextInput
            label={t('signOn.issuer')}
            required
            submitted={submitted}
            error={submitted && !isIssuer && t('signOn.invalidIssuer')}
            warning={isReplaced && t('signOn.membersLeave')}
            value={draft.issuer}
            onChange={(issuer) => change({ issuer: issuer.trim() })}
          />
          <TextInput
            label={t('signOn.clientId')}
            autoComplete="off"
            required
            submitted={submitted}
            warning={isNewClient && t('signOn.newClient')}
            value={draft.clientId}
            onChange={(clientId) => change({ clientId: clientId.trim() })}
          />
          <PasswordInput
            label={t('signOn.clientSecret')}
            autoComplete="new-password"
            required={!keepsSecret}
            submitted={submitted}
            hint={keepsSecret && t('signOn.secretKept')}
            value={secret}
            onChange={(typed) => setSecret(typed.trim())}
          />
          <TextInput
            label={t('signOn.domains')}
            required
            submitted={submitted}
            hint={t('signOn.domainsHint')}
            error={
              submitted &&
              (badDomain || !hostedDomains[0]) &&
              t('signOn.invalidDomain', { domain: badDomain ?? domains })
            }
            value={domains}
            onChange={setDomains}
          />
        </>
      )}
    </FormDialog>
  );
}
