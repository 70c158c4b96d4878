import { Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

/** The panels of a page of settings, or of the developers' area, in a width that is easy to read. */
export function PageColumn({ children }: { children: ReactNode }): ReactElement {
  return (
    <Stack gap="4" width="full" maxW="5xl">
      {children}
    </Stack>
  );
}
