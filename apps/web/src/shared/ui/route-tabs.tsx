import { Box, chakra, Flex } from '@chakra-ui/react';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { IconAction } from './icon-action.tsx';

export interface RouteTab {
  /** Identifies the tab where its path does not, as when the path has a query. */
  value?: string;
  path: string;
  label: string;
  icon?: ReactNode;
  /** A semantic colour token. */
  iconColor?: string;
  testId?: string;
  /** Gives the tab a close button. */
  onClose?(): void;
}

interface RouteTabsProps {
  label: string;
  tabs: RouteTab[];
  /** The value of the current tab. By default it is the page's path. */
  value?: string;
  compact?: boolean;
}

const TabLink = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    flex: '1',
    minW: '0',
    height: 'full',
    px: '4',
    fontSize: '13px',
    fontWeight: 'medium',
    color: 'fg.muted',
    outlineOffset: '-2px',
    _hover: { color: 'fg' },
    _currentPage: { color: 'fg' },
    _icon: { boxSize: '4', flexShrink: 0 },
  },
});

const revealInStrip = (tab: HTMLElement | null): void => {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft - 48 });
};

/** Tabs that each lead to a page. They are links, so they open in a new window and can be copied. */
export function RouteTabs({ label, tabs, value, compact }: RouteTabsProps): ReactElement {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const current = value ?? pathname;
  return (
    <Box as="nav" aria-label={label} bg="bg" boxShadow="inset 0 -1px {colors.border}">
      <Flex as="ul" position="relative" overflowX="auto" scrollbarWidth="thin">
        {tabs.map(({ path, value = path, label, icon, iconColor, testId, onClose }) => (
          <Flex
            as="li"
            key={value}
            ref={value === current ? revealInStrip : undefined}
            align="center"
            flex={onClose && value !== current ? '0 1 auto' : 'none'}
            minW="128px"
            maxW="256px"
            height={compact ? '42px' : '52px'}
            boxShadow={value === current ? 'inset 0 -2px {colors.accent.solid}' : undefined}
          >
            <TabLink
              to={path}
              data-testid={testId}
              _icon={{ color: iconColor }}
              aria-current={value === current ? 'page' : undefined}
            >
              {icon}
              <chakra.bdi truncate>{label}</chakra.bdi>
            </TabLink>
            {onClose && (
              <IconAction
                size="2xs"
                ms="-3"
                me="1"
                label={t('ui.closeNamed', { name: label })}
                onClick={onClose}
              >
                <X />
              </IconAction>
            )}
          </Flex>
        ))}
      </Flex>
    </Box>
  );
}
