import { Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

/** The column that the pages about who gets in share, as wide as the other settings. */
export function AccessFrame({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack gap="4" width="full" maxW="5xl">
      {children}
    </Stack>
  );
}
