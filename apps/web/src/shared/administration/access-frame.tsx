import { Box, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accessPages, pages } from '../navigation/pages.ts';
import { useAccess } from '../session/access.ts';
import { RouteTabs } from '../ui/route-tabs.tsx';

interface AccessFrameProps {
  tab: (typeof accessPages)[number];
  children: ReactNode;
}

/** The tabs that the pages about who gets in share. */
export function AccessFrame({ tab, children }: AccessFrameProps): ReactElement {
  const { t } = useTranslation();
  const access = useAccess();
  const tabs = accessPages
    .filter((name) => !access.denial(pages[name].permission))
    .map((name) => ({ value: name, path: pages[name].path, label: t(`pages.${name}`) }));
  return (
    <Stack gap="4" width="full" maxW="64rem" mx="auto">
      {tabs.length > 1 && (
        <Box
          borderWidth="1px"
          borderBottomWidth="0"
          rounded="l3"
          overflow="hidden"
          css={{ '& li': { flex: 'none' } }}
        >
          <RouteTabs compact label={t('users.tabs')} tabs={tabs} value={tab} />
        </Box>
      )}
      {children}
    </Stack>
  );
}
