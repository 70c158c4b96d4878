import { Box, useMediaQuery } from '@chakra-ui/react';
import { Menu } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { createStore, useStore } from '../../../shared/storage/store.ts';
import { createStoredValue } from '../../../shared/storage/stored.ts';
import { IconAction } from '../../../shared/ui/icon-action.tsx';
import { Navigation } from './navigation.tsx';

const NavigationDrawer = lazy(async () => ({
  default: (await import('./navigation-drawer.tsx')).NavigationDrawer,
}));

const isMinified = createStoredValue('localStorage', 'sidebarMinified', z.boolean());
const isDrawerOpen = createStore(false);

function useSidebar(): { hasRoom: boolean; isOpen: boolean; setOpen(isOpen: boolean): void } {
  const [hasRoom = true] = useMediaQuery(['(min-width: 1024px)'], { ssr: false });
  const minified = useStore(isMinified);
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

export function Sidebar(): ReactElement {
  const { hasRoom, isOpen, setOpen } = useSidebar();
  if (!hasRoom) {
    return <Suspense>{isOpen && <NavigationDrawer onClose={() => setOpen(false)} />}</Suspense>;
  }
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
