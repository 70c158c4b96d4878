import { chakra, Grid } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

/** Labels beside their values, or above them on a phone. */
export function Facts({ children }: { children: ReactNode }): ReactElement {
  return (
    <Grid
      as="dl"
      templateColumns={{ base: 'minmax(0, 1fr)', sm: 'auto minmax(0, 1fr)' }}
      columnGap="6"
      rowGap="2.5"
    >
      {children}
    </Grid>
  );
}

/** A labelled value, which renders nothing when the value is empty. */
export function Fact({
  label,
  children,
}: {
  label: ReactNode;
  children: ReactNode;
}): ReactElement | null {
  if (!children) return null;
  return (
    <>
      <chakra.dt color="fg.muted">{label}</chakra.dt>
      <chakra.dd minW="0" overflowWrap="anywhere" smDown={{ mt: '-2' }}>
        {children}
      </chakra.dd>
    </>
  );
}
