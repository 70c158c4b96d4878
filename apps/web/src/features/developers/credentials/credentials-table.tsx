import type { Credential } from '@mailwarden/contracts';
import { Ban, RefreshCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordTable } from '../../../shared/administration/record-table.tsx';
import { useCanGrant } from '../../../shared/administration/use-can-grant.ts';
import { IconAction } from '../../../shared/ui/icon-action.tsx';
import { AccessCell, LastUseCell, NameCell, StatusCell } from './credential-cells.tsx';
import { hasEnded } from './expiry.ts';

export interface Change {
  kind: 'rotate' | 'revoke';
  credential: Credential;
}

interface CredentialsTableProps {
  credentials: Credential[];
  canRotate?: boolean;
  onChange(change: Change): void;
}

const actions = [
  { kind: 'rotate', Icon: RefreshCw },
  { kind: 'revoke', Icon: Ban },
] as const;

export function CredentialsTable({
  credentials,
  canRotate = true,
  onChange,
}: CredentialsTableProps): ReactElement {
  const { t } = useTranslation();
  const canGrant = useCanGrant();
  const rows = credentials
    .toSorted((a, b) => Number(hasEnded(a)) - Number(hasEnded(b)))
    .map((credential) => ({ ...credential, id: credential.clientId }));

  function buttons(credential: Credential): ReactNode {
    if (hasEnded(credential)) return null;
    const isAllowed = canGrant(credential.role);
    const offered = actions.filter(({ kind }) => canRotate || kind !== 'rotate');
    return offered.map(({ kind, Icon }) => (
      <IconAction
        key={kind}
        label={
          isAllowed
            ? t(`credentials.${kind}.title`, { name: credential.name })
            : t('errors.ROLE_TOO_HIGH')
        }
        aria-disabled={!isAllowed}
        onClick={() => isAllowed && onChange({ kind, credential })}
      >
        <Icon />
      </IconAction>
    ));
  }

  return (
    <RecordTable<Credential & { id: string }>
      label={t('credentials.title')}
      rows={rows}
      columns={[
        { title: t('credentials.name'), cell: (row) => <NameCell {...row} /> },
        { title: t('users.role'), isDetail: true, cell: (row) => <AccessCell {...row} /> },
        { title: t('credentials.status'), isDetail: true, cell: (row) => <StatusCell {...row} /> },
        {
          title: t('credentials.lastUse'),
          isDetail: true,
          cell: (row) => <LastUseCell {...row} />,
        },
        { title: t('users.actions'), isAction: true, cell: buttons },
      ]}
    />
  );
}
