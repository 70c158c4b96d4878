import { credentialLimits, type Role } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../shared/administration/form-dialog.tsx';
import { RoleChoice } from '../../../shared/administration/role-choice.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { TextInput } from '../../../shared/ui/text-input.tsx';
import { Toggle } from '../../../shared/ui/toggle.tsx';
import { LifetimeInput } from './lifetime-input.tsx';
import { SecretDialog } from './secret-dialog.tsx';

export function CreateDialog({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('soc');
  const [readOnly, setReadOnly] = useState(true);
  const [days, setDays] = useState<number | null>(credentialLimits.defaultDays);
  // The response holds the secret, so it is not cached after the dialog closes.
  const create = trpc.developers.createCredential.useMutation({ gcTime: 0 });

  if (create.data) return <SecretDialog credential={create.data} onClose={onClose} />;

  const isNamed = name.trim() !== '';
  const action = {
    label: t('credentials.createAction'),
    state: create,
    isValid: isNamed && days !== null,
    run: () => create.mutate({ name, role, readOnly, expiresInDays: days ?? undefined }),
  };
  return (
    <FormDialog title={t('credentials.create')} action={action} onClose={onClose}>
      {(submitted) => (
        <>
          <TextInput
            label={t('credentials.name')}
            hint={t('credentials.nameHint')}
            autoComplete="off"
            maxLength={100}
            required
            submitted={submitted}
            error={submitted && !isNamed && t('ui.required')}
            value={name}
            onChange={setName}
          />
          <RoleChoice value={role} onChange={setRole} />
          <Toggle
            label={t('credentials.readOnly')}
            hint={t('credentials.readOnlyHint')}
            checked={readOnly}
            onChange={setReadOnly}
          />
          <LifetimeInput value={days} submitted={submitted} onChange={setDays} />
        </>
      )}
    </FormDialog>
  );
}
