import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

export interface Step {
  title: ReactNode;
  note?: ReactNode;
  /** Below the note. */
  details?: ReactNode;
  isStressed?: boolean;
}

const line = {
  content: '""',
  position: 'absolute',
  insetStart: '3px',
  top: '3',
  bottom: '-5',
  borderStartWidth: '2px',
};

/** Things that happened one after another, on a line. */
export function Steps({ steps }: { steps: Step[] }): ReactElement {
  return (
    <Stack as="ol" gap="3">
      {steps.map(({ title, note, details, isStressed }, place) => (
        <Box
          as="li"
          // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its place
          key={place}
          position="relative"
          ps="5"
          overflowWrap="anywhere"
          _before={place < steps.length - 1 ? line : undefined}
        >
          <Box
            position="absolute"
            insetStart="0"
            top="1.5"
            boxSize="2"
            rounded="full"
            bg={isStressed ? 'accent.solid' : 'fg.subtle'}
          />
          <Box>{title}</Box>
          <Text fontSize="xs" color="fg.muted">
            {note}
          </Text>
          {details}
        </Box>
      ))}
    </Stack>
  );
}
