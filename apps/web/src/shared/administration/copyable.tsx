import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { CopyButton } from '../ui/copy-button.tsx';

/** A value that is to be pasted somewhere else. */
export function Copyable({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <Stack role="group" aria-label={label} gap="1.5">
      <Text fontWeight="medium">{label}</Text>
      <Flex
        align="start"
        gap="2"
        ps="3"
        pe="1"
        py="1"
        bg="bg.subtle"
        borderWidth="1px"
        rounded="l2"
      >
        <Text
          as="code"
          flex="1"
          py="0.5"
          fontFamily="mono"
          fontSize="xs"
          lineHeight="20px"
          whiteSpace="pre-wrap"
          overflowWrap="anywhere"
        >
          {value}
        </Text>
        <CopyButton value={value} />
      </Flex>
    </Stack>
  );
}
