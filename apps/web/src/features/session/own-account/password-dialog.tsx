import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../shared/administration/form-dialog.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { showToast } from '../../../shared/ui/toasts.ts';
import { CurrentPasswordInput, isLongEnough, NewPasswordInput } from '../credential-inputs.tsx';

export function PasswordDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [password, setPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const change = trpc.session.changePassword.useMutation({
    onSuccess() {
      showToast({ type: 'success', title: t('auditActions.session.passwordChanged') });
      onClose();
    },
  });
  const action = {
    label: t('users.save'),
    state: change,
    isValid: password !== '' && isLongEnough(newPassword),
    run: () => change.mutate({ password, newPassword }),
  };
  return (
    <FormDialog title={t('account.password')} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <CurrentPasswordInput
            label={t('account.currentPassword')}
            submitted={submitted}
            value={password}
            onChange={setPassword}
          />
          <NewPasswordInput submitted={submitted} value={newPassword} onChange={setNewPassword} />
        </>
      )}
    </FormDialog>
  );
}
