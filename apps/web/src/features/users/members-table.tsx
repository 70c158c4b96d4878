import { Badge, Box, Text } from '@chakra-ui/react';
import type { Member } from '@mailwarden/contracts';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordTable } from '../../shared/administration/record-table.tsx';
import { useCanGrant } from '../../shared/administration/use-can-grant.ts';
import { WrappingAddress } from '../../shared/administration/wrapping-address.tsx';
import { useFormat } from '../../shared/i18n/format.ts';
import { IconAction } from '../../shared/ui/icon-action.tsx';
import { StatusIndicator } from '../../shared/ui/status-indicator.tsx';

function Status({ disabled, shutOut }: Member): ReactElement {
  const { t } = useTranslation();
  if (disabled) return <StatusIndicator status="expired" label={t('users.disabled')} />;
  if (shutOut) return <StatusIndicator status="suspended" label={t(`users.shutOut.${shutOut}`)} />;
  return <StatusIndicator status="active" />;
}

function Person(member: Member): ReactElement {
  const { t } = useTranslation();
  return (
    <Box py="0.5">
      <Text fontWeight="medium">
        <bdi>{member.displayName}</bdi> {member.isSelf && <Badge size="xs">{t('users.you')}</Badge>}
      </Text>
      <Text color="fg.muted">
        <WrappingAddress value={member.email} />
      </Text>
      <Box hideFrom="md">
        <Status {...member} />
      </Box>
    </Box>
  );
}

export function MembersTable(props: {
  members: Member[];
  onEdit(member: Member): void;
}): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const canGrant = useCanGrant();
  const edit = (member: Member): ReactElement => (
    <IconAction
      label={
        canGrant(member.role) ? t('users.edit', { name: member.email }) : t('errors.ROLE_TOO_HIGH')
      }
      aria-disabled={!canGrant(member.role)}
      onClick={() => canGrant(member.role) && props.onEdit(member)}
    >
      <Pencil />
    </IconAction>
  );
  return (
    <RecordTable
      label={t('users.members')}
      rows={props.members}
      columns={[
        { title: t('users.user'), cell: (member) => <Person {...member} /> },
        { title: t('users.role'), cell: ({ role }) => t(`session.roles.${role}`) },
        {
          title: t('users.signsInWith'),
          isDetail: true,
          cell: ({ signIn }) => t(`users.signIn.${signIn}`),
        },
        {
          title: t('users.lastSignIn'),
          isDetail: true,
          cell: ({ lastSignInAt: at }) => (at ? format.dateTime(at) : '—'),
        },
        { title: t('users.status'), isDetail: true, cell: (member) => <Status {...member} /> },
        { title: t('users.actions'), isAction: true, cell: edit },
      ]}
    />
  );
}
