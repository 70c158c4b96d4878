import { Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../../src/shared/ui/panel.tsx';

interface ExhibitProps {
  title: string;
  /** The component's last callback value, rendered for the tests to read. */
  reported?: unknown;
  children: ReactNode;
}

export function Exhibit({ title, reported, children }: ExhibitProps): ReactElement {
  return (
    <Panel title={title}>
      <Stack gap="3">
        {children}
        <output aria-label={`${title} reported`}>{JSON.stringify(reported)}</output>
      </Stack>
    </Panel>
  );
}
