import { Text } from '@chakra-ui/react';
import type { Credential } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '../../../shared/administration/form-dialog.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { useFormat } from '../../../shared/i18n/format.ts';

interface RevokeDialogProps {
  credential: Credential;
  onClose(): void;
}

export function RevokeDialog({ credential, onClose }: RevokeDialogProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const { clientId, name, lastUsedAt } = credential;
  const revoke = trpc.developers.revokeCredential.useMutation({ onSuccess: onClose });
  const action = {
    label: t('credentials.revoke.action'),
    state: revoke,
    isDestructive: true,
    run: () => revoke.mutate({ clientId }),
  };
  return (
    <FormDialog
      size="sm"
      title={t('credentials.revoke.title', { name })}
      action={action}
      onClose={onClose}
    >
      <Text>{t('credentials.revoke.text')}</Text>
      {lastUsedAt && (
        <Text color="fg.muted">
          {t('credentials.revoke.lastUsed', { date: format.dateTime(lastUsedAt) })}
        </Text>
      )}
    </FormDialog>
  );
}
