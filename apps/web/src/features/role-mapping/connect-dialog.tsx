import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../shared/administration/form-dialog.tsx';
import {
  readServiceAccount,
  ServiceAccountFields,
  type ServiceAccountForm,
} from '../../shared/administration/service-account-fields.tsx';
import { trpc } from '../../shared/api/client.ts';

export function ConnectDialog(props: { adminEmail: string; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [form, setForm] = useState<ServiceAccountForm>({ adminEmail: props.adminEmail });
  const connect = trpc.roleMapping.connect.useMutation({ gcTime: 0, onSuccess: props.onClose });
  const account = readServiceAccount(form);
  const action = {
    label: t('directory.connect'),
    state: connect,
    isValid: account !== null,
    run: () => account && connect.mutate(account),
  };
  return (
    <FormDialog title={t('directory.title')} action={action} onClose={props.onClose}>
      {(submitted) => (
        <ServiceAccountFields
          form={form}
          submitted={submitted}
          onChange={(change) => setForm((latest) => ({ ...latest, ...change }))}
        />
      )}
    </FormDialog>
  );
}
