import { Text } from '@chakra-ui/react';
import type { Member } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import { RoleChoice } from '../../shared/administration/role-choice.tsx';
import { trpc } from '../../shared/api/client.ts';
import { Toggle } from '../../shared/ui/toggle.tsx';

export function MemberDialog({
  member,
  onClose,
}: {
  member: Member;
  onClose(): void;
}): ReactElement {
  const { t } = useTranslation();
  const from = { role: member.role, disabled: member.disabled };
  const [to, setTo] = useState(from);
  const update = trpc.users.update.useMutation({
    // Reload after a change to one's own role, since the menus were rendered for the old one.
    onSuccess: () => (member.isSelf ? location.reload() : onClose()),
  });
  const action = {
    label: t('users.save'),
    state: update,
    isDestructive: to.disabled && !from.disabled,
    run: () => update.mutate({ id: member.id, from, to }),
  };
  return (
    <FormDialog title={member.email} action={action} onClose={onClose}>
      {member.signIn === 'directory' ? (
        <Text color="fg.muted">{t('users.roleFromDirectory')}</Text>
      ) : (
        <RoleChoice
          signIn={member.signIn}
          value={to.role}
          onChange={(role) => setTo({ ...to, role })}
        />
      )}
      <Toggle
        label={t('users.disabled')}
        hint={t('users.disabledHint')}
        checked={to.disabled}
        onChange={(disabled) => setTo({ ...to, disabled })}
      />
    </FormDialog>
  );
}
