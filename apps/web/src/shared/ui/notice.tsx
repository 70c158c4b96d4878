import { Circle, Heading, HStack, Text, VStack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface NoticeProps {
  icon: ReactNode;
  title: string;
  text: ReactNode;
  isAlert?: boolean;
  /** What the reader can do about it. */
  children?: ReactNode;
}

/** A placeholder for content: nothing yet, nothing found, or a failure. */
export function Notice({ icon, title, text, isAlert, children }: NoticeProps): ReactElement {
  return (
    <VStack role={isAlert ? 'alert' : undefined} gap="2" px="6" py="20" textAlign="center">
      <Circle
        size="12"
        mb="2"
        colorPalette={isAlert ? 'danger' : 'neutral'}
        bg="colorPalette.subtle"
        color="colorPalette.fg"
      >
        {icon}
      </Circle>
      <Heading as="h2" size="md" _firstLetter={{ textTransform: 'uppercase' }}>
        {title}
      </Heading>
      <Text as="div" color="fg.muted" maxW="md">
        {text}
      </Text>
      {children && (
        <HStack mt="3" wrap="wrap" justify="center">
          {children}
        </HStack>
      )}
    </VStack>
  );
}
