import { CloseButton, Drawer, Portal } from '@chakra-ui/react';
import type { MouseEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigation } from './navigation.tsx';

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
            <Drawer.CloseTrigger asChild top="1.5">
              <CloseButton size="sm" aria-label={t('ui.close')} />
            </Drawer.CloseTrigger>
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
