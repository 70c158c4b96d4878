import { chakra, HStack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';

/** A shield that holds an envelope's fold. Its colours follow the scheme. */
export function Logo({ markOnly }: { markOnly?: boolean }): ReactElement {
  return (
    <HStack gap="2">
      <chakra.svg viewBox="0 0 32 32" boxSize="7" flexShrink="0" aria-hidden>
        <chakra.path
          fill="accent.focusRing"
          d="M7 3h18a3 3 0 0 1 3 3v9c0 7-5.2 12.2-12 15C9.2 27.2 4 22 4 15V6a3 3 0 0 1 3-3Z"
        />
        <chakra.path
          fill="none"
          stroke="bg"
          strokeWidth="2.5"
          strokeLinecap="round"
          strokeLinejoin="round"
          d="M10 18v-8l6 6 6-6v8"
        />
      </chakra.svg>
      {!markOnly && (
        <Text fontSize="md" fontWeight="semibold" letterSpacing="tight">
          Mailwarden
        </Text>
      )}
    </HStack>
  );
}
