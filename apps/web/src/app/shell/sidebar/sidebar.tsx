import { Box, useMediaQuery } from '@chakra-ui/react';
import { Menu } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { createStore, useStore } from '../../../shared/storage/store.ts';
import { createStoredValue } from '../../../shared/storage/stored.ts';
import { IconAction } from '../../../shared/ui/icon-action.tsx';
import { useFetched } from '../../../shared/ui/use-fetched.ts';
import { Navigation } from './navigation.tsx';

const loadNavigationDrawer = () => import('./navigation-drawer.tsx');

const isMinified = createStoredValue('localStorage', 'sidebarMinified', z.boolean());
const isDrawerOpen = createStore(false);

function useSidebar(): { hasRoom: boolean; isOpen: boolean; setOpen(isOpen: boolean): void } {
  const [hasRoom = true, isWide = true] = useMediaQuery(
    ['(min-width: 1024px)', '(min-width: 1280px)'],
    { ssr: false },
  );
  // Until the user chooses, a small laptop keeps its width for the logs' columns.
  const minified = useStore(isMinified) ?? !isWide;
  const drawerOpen = useStore(isDrawerOpen);
  return hasRoom
    ? { hasRoom, isOpen: !minified, setOpen: (isOpen) => isMinified.set(!isOpen) }
    : { hasRoom, isOpen: drawerOpen, setOpen: isDrawerOpen.set };
}

export function SidebarToggle(): ReactElement {
  const { t } = useTranslation();
  const { isOpen, setOpen } = useSidebar();
  return (
    <IconAction
      label={t('shell.toggleSidebar')}
      aria-expanded={isOpen}
      _expanded={{ bg: 'transparent' }}
      onClick={() => setOpen(!isOpen)}
    >
      <Menu />
    </IconAction>
  );
}

export function Sidebar(): ReactElement | null {
  const { hasRoom, isOpen, setOpen } = useSidebar();
  const close = (): void => setOpen(false);
  const drawer = useFetched(loadNavigationDrawer, isOpen && !hasRoom, close);
  if (!hasRoom) return isOpen && drawer ? <drawer.NavigationDrawer onClose={close} /> : null;
  return (
    <Box
      position="sticky"
      top="0"
      height="dvh"
      width={isOpen ? '14rem' : '53px'}
      flexShrink="0"
      overflowX="hidden"
      overflowY="auto"
      borderEndWidth="1px"
    >
      <Navigation minified={!isOpen} onExpand={() => setOpen(true)} />
    </Box>
  );
}
