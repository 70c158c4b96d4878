import { Flex, Text } from '@chakra-ui/react';
import { defang } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { reveal } from '../mail/hostile-text.ts';
import { CopyButton } from '../ui/copy-button.tsx';

/** Text to be read exactly, with a button that copies what is shown. */
export function ExactValue({ value }: { value: string }): ReactElement {
  return (
    <Flex align="start" gap="1">
      <Text
        as="code"
        py="0.5"
        minW="0"
        fontFamily="mono"
        fontSize="xs"
        lineHeight="20px"
        wordBreak="break-all"
      >
        {reveal(value)}
      </Text>
      <CopyButton value={value} />
    </Flex>
  );
}

/** A link that is never clickable, with its host in punycode to expose look-alike letters. */
export function InertLink({ url }: { url: string }): ReactElement {
  const isDisguised = /^https?:\/\/[^/]*[^ -~]/i.test(url) && URL.canParse(url);
  const address = isDisguised ? new URL(url).href : url;
  return <ExactValue value={/^[a-z][a-z\d+.-]+:\/\//i.test(address) ? defang(address) : address} />;
}
