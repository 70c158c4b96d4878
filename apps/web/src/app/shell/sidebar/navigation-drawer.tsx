import { Box, CloseButton, Drawer, Portal, Span } from '@chakra-ui/react';
import { CircleUser } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { pages } from '../../../shared/navigation/pages.ts';
import { useAccess } from '../../../shared/session/access.ts';
import { Navigation } from './navigation.tsx';
import { Row } from './row.tsx';

/** The account link in the drawer, since a narrow top bar has no room for the greeting. */
function AccountLink(): ReactElement {
  const { t } = useTranslation();
  const { displayName: name } = useAccess().session;
  return (
    <Box mt="auto" p="2" borderTopWidth="1px">
      <Row asChild>
        <Link to={pages.account.path}>
          <CircleUser />
          <Span truncate>{t('session.greeting', { name })}</Span>
        </Link>
      </Row>
    </Box>
  );
}

/** The sidebar of a narrow screen. */
export function NavigationDrawer({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const closeAfterLink = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('a')) onClose();
  };
  return (
    <Drawer.Root open placement="start" onOpenChange={onClose}>
      <Portal>
        <Drawer.Backdrop />
        <Drawer.Positioner>
          <Drawer.Content
            aria-label={t('shell.navigation')}
            maxW="72"
            overflowY="auto"
            onClick={closeAfterLink}
          >
            <Navigation />
            <AccountLink />
            <Drawer.CloseTrigger asChild top="1.5">
              <CloseButton size="sm" aria-label={t('ui.close')} />
            </Drawer.CloseTrigger>
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
