import { Grid, Text } from '@chakra-ui/react';
import { Fragment, type ReactElement, type ReactNode } from 'react';

/** Names and values, side by side where there is room. A fact without a value is left out. */
export function FactList({ facts }: { facts: [name: string, value: ReactNode][] }): ReactElement {
  return (
    <Grid
      as="dl"
      templateColumns={{ base: 'minmax(0, 1fr)', sm: '11rem minmax(0, 1fr)' }}
      columnGap="4"
      rowGap={{ sm: '2' }}
      alignItems="baseline"
    >
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <Text as="dt" color="fg.muted" smDown={{ mt: '2', _first: { mt: '0' } }}>
              {name}
            </Text>
            <Text as="dd" overflowWrap="anywhere">
              {value}
            </Text>
          </Fragment>
        ))}
    </Grid>
  );
}
