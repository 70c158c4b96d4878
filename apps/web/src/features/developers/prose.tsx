import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const InlineCode = chakra('code', {
  base: {
    px: '1',
    py: '1px',
    rounded: 'l1',
    bg: 'bg.muted',
    color: 'fg',
    fontFamily: 'mono',
    fontSize: '0.875em',
    overflowWrap: 'anywhere',
  },
});

/** A text in which backticks mark code. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split('`').map((part, place) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never move
    place % 2 === 0 ? part : <InlineCode key={place}>{part}</InlineCode>,
  );
}
