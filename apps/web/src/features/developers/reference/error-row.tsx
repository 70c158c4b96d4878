import { chakra } from '@chakra-ui/react';
import { type ErrorCode, errorCatalogue } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { anchorMargin, useAnchor } from '../anchor.ts';

export const errorAnchor = (code: string): string => `error-${code}`;

export function ErrorRow({ code, text }: { code: ErrorCode; text: string }): ReactElement {
  return (
    <chakra.li
      ref={useAnchor<HTMLLIElement>(errorAnchor(code))}
      tabIndex={-1}
      display="grid"
      gridTemplateColumns={{ base: '2rem minmax(0, 1fr)', md: '2rem 14rem minmax(0, 1fr)' }}
      alignItems="baseline"
      columnGap="2"
      px="1"
      py="2"
      borderTopWidth="1px"
      outline="none"
      scrollMarginTop={anchorMargin}
      _first={{ borderTopWidth: '0' }}
      _focus={{ bg: 'accent.subtle' }}
    >
      <chakra.span fontFamily="mono" fontSize="xs" color="fg.muted">
        {errorCatalogue[code].status}
      </chakra.span>
      <chakra.span fontFamily="mono" fontSize="xs">
        {code}
      </chakra.span>
      <chakra.span color="fg.muted" mdDown={{ gridColumn: '2' }}>
        {text}
      </chakra.span>
    </chakra.li>
  );
}
