import { Text } from '@chakra-ui/react';
import { emailField, type Role } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Copyable } from '../../shared/administration/copyable.tsx';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { RoleChoice } from '../../shared/administration/role-choice.tsx';
import { trpc } from '../../shared/api/client.ts';
import { useFormat } from '../../shared/i18n/format.ts';
import { invitationLink } from '../../shared/session/invitation-link.ts';
import { TextInput } from '../../shared/ui/text-input.tsx';

export function InviteDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('help_desk');
  const invite = trpc.users.invite.useMutation({ gcTime: 0 });
  const isValid = emailField.safeParse(email).success;

  if (invite.data) {
    const { email, token, expiresAt } = invite.data;
    return (
      <FormDialog title={t('users.invite')} onClose={onClose}>
        <Text>{t('users.sendLink', { email, date: format.dateTime(expiresAt) })}</Text>
        <Copyable label={t('users.link')} value={invitationLink(token)} />
      </FormDialog>
    );
  }

  const run = (): void => invite.mutate({ email, role });
  return (
    <FormDialog
      title={t('users.invite')}
      action={{ label: t('users.createLink'), state: invite, isValid, run }}
      onClose={onClose}
    >
      {(submitted) => (
        <>
          <TextInput
            label={t('session.email')}
            inputMode="email"
            autoComplete="off"
            required
            submitted={submitted}
            error={submitted && !isValid && t('users.invalidEmail')}
            value={email}
            onChange={setEmail}
          />
          <RoleChoice value={role} onChange={setRole} />
        </>
      )}
    </FormDialog>
  );
}
