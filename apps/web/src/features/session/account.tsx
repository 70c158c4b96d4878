import { Link as ChakraLink } from '@chakra-ui/react';
import { LogOut } from 'lucide-react';
import { type ReactElement, useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { pages } from '../../shared/navigation/pages.ts';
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
        <ChakraLink
          asChild
          display="block"
          rounded="none"
          hideBelow="lg"
          truncate
          maxW="56"
          ms="2"
          ps="3"
          pe="1"
          borderStartWidth="1px"
          fontSize="13px"
        >
          <Link to={pages.account.path}>{t('session.greeting', { name })}</Link>
        </ChakraLink>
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
