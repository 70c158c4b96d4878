import { Button, Stack, Text } from '@chakra-ui/react';
import type { Account } from '@mailwarden/contracts';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../shared/administration/loaded.tsx';
import { trpc } from '../../../shared/api/client.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { Panel } from '../../../shared/ui/panel.tsx';
import { StatusIndicator } from '../../../shared/ui/status-indicator.tsx';
import { PasswordDialog } from './password-dialog.tsx';
import { StartTotpDialog, StopTotpDialog } from './totp-dialogs.tsx';

const dialogs = { password: PasswordDialog, startTotp: StartTotpDialog, stopTotp: StopTotpDialog };

function LocalCredentials({ hasTotp, recoveryCodesLeft }: Account): ReactElement {
  const { t } = useTranslation();
  const utils = trpc.useUtils();
  const [open, setOpen] = useState<keyof typeof dialogs>();
  const OpenDialog = open && dialogs[open];
  const opener = (name: keyof typeof dialogs): ReactElement => (
    <Button size="xs" variant="outline" onClick={() => setOpen(name)}>
      {t(`account.${name}`)}
    </Button>
  );

  function close(): void {
    setOpen(undefined);
    void utils.session.getAccount.invalidate();
  }

  return (
    <>
      <Panel title={t('session.password')} action={opener('password')}>
        <Text color="fg.muted">{t('account.passwordText')}</Text>
      </Panel>
      <Panel title={t('account.totp')} action={opener(hasTotp ? 'stopTotp' : 'startTotp')}>
        <StatusIndicator
          status={hasTotp ? 'active' : 'regular'}
          label={hasTotp ? t('account.on') : t('account.off')}
        />
        <Text mt="1" color="fg.muted">
          {hasTotp ? t('account.codesLeft', { left: recoveryCodesLeft }) : t('account.totpText')}
        </Text>
      </Panel>
      {OpenDialog && <OpenDialog onClose={close} />}
    </>
  );
}

export function AccountPage(): ReactElement {
  const { t } = useTranslation();
  const { displayName, role } = useAccess().session;
  return (
    <Loaded query={trpc.session.getAccount.useQuery()}>
      {(account) => (
        <Stack gap="4" width="full" maxW="2xl" mx="auto">
          <Panel title={displayName}>
            <Text overflowWrap="anywhere">{account.email}</Text>
            {role && <Text color="fg.muted">{t(`session.roles.${role}`)}</Text>}
            {!account.isLocal && (
              <Text mt="3" color="fg.muted">
                {t('account.managed')}
              </Text>
            )}
          </Panel>
          {account.isLocal && <LocalCredentials {...account} />}
        </Stack>
      )}
    </Loaded>
  );
}
