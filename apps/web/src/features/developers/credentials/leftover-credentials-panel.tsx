import { Text } from '@chakra-ui/react';
import type { Credential } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../shared/api/client.ts';
import { toFailure } from '../../../shared/api/failure.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { FormAlert } from '../../../shared/ui/form-alert.tsx';
import { Panel } from '../../../shared/ui/panel.tsx';
import { CredentialsTable } from './credentials-table.tsx';
import { hasEnded } from './expiry.ts';
import { RevokeDialog } from './revoke-dialog.tsx';

/** Lets a manager revoke credentials while a flag or an add-on closes the developers' area. */
export function LeftoverCredentialsPanel(): ReactElement | null {
  const { t } = useTranslation();
  const isClosed = useAccess().denial('developers.use') !== null;
  const { data, error, refetch } = trpc.developers.listCredentials.useQuery(undefined, {
    enabled: isClosed,
  });
  const [revoking, setRevoking] = useState<Credential>();

  function close(): void {
    setRevoking(undefined);
    void refetch();
  }

  const credentials = data?.items.filter((credential) => !hasEnded(credential)) ?? [];
  const hasFailed = error !== null && toFailure(error).code !== 'UPSTREAM_UNSUPPORTED';
  if (!isClosed || (credentials.length === 0 && !hasFailed)) return null;
  return (
    <Panel title={t('credentials.title')}>
      <FormAlert error={error} />
      {credentials.length > 0 && (
        <>
          <Text color="fg.muted" mb="3">
            {t('credentials.leftover')}
          </Text>
          <CredentialsTable
            credentials={credentials}
            canRotate={false}
            onChange={({ credential }) => setRevoking(credential)}
          />
        </>
      )}
      {revoking && <RevokeDialog credential={revoking} onClose={close} />}
    </Panel>
  );
}
