import { Box, chakra, Flex } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from '../../shared/ui/copy-button.tsx';

const quoted = /('[^'\n]*'|"[^"\n]*")/;

function colourStrings(code: string): ReactNode {
  return code.split(quoted).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never move
      <chakra.span key={place} color="accent.fg">
        {part}
      </chakra.span>
    ),
  );
}

/** Code to be copied. Its lines scroll rather than wrap, which would change how they read. */
export function CodeBlock({ label, code }: { label: string; code: string }): ReactElement {
  return (
    <Flex
      role="group"
      aria-label={label}
      align="start"
      bg="bg.subtle"
      borderWidth="1px"
      rounded="l2"
    >
      <chakra.pre
        tabIndex={0}
        translate="no"
        flex="1"
        minW="0"
        px="3"
        py="2"
        overflowX="auto"
        scrollbarWidth="thin"
        fontFamily="mono"
        fontSize="xs"
        lineHeight="20px"
        fontVariantLigatures="none"
      >
        {colourStrings(code)}
      </chakra.pre>
      <Box p="1.5">
        <CopyButton value={code} />
      </Box>
    </Flex>
  );
}
