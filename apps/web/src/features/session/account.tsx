import { Text } from '@chakra-ui/react';
import { LogOut } from 'lucide-react';
import { type ReactElement, useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccess } from '../../shared/session/access.ts';
import { logOut } from '../../shared/session/leave.ts';
import { IconAction } from '../../shared/ui/icon-action.tsx';
import { Tooltip } from '../../shared/ui/tooltip.tsx';

export function Account(): ReactElement {
  const { t } = useTranslation();
  const { displayName: name, role } = useAccess().session;
  const [isLoggingOut, startLogout] = useTransition();
  return (
    <>
      <Tooltip content={role && t(`session.roles.${role}`)}>
        <Text
          hideBelow="lg"
          truncate
          maxW="56"
          ms="2"
          ps="3"
          pe="1"
          borderStartWidth="1px"
          fontSize="13px"
        >
          {t('session.greeting', { name })}
        </Text>
      </Tooltip>
      <IconAction
        label={t('session.logOut')}
        loading={isLoggingOut}
        onClick={() => startLogout(logOut)}
      >
        <LogOut />
      </IconAction>
    </>
  );
}
