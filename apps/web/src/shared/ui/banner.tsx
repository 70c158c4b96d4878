import { Flex, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface BannerProps {
  tone: 'accent' | 'warning' | 'danger';
  icon: ReactNode;
  text: string;
  /** The banner's buttons. */
  children?: ReactNode;
}

/** A line across the top of every page. */
export function Banner({ tone, icon, text, children }: BannerProps): ReactElement {
  return (
    <Flex
      role="status"
      colorPalette={tone}
      align="center"
      gap="2"
      minH="8"
      px="4"
      py="1"
      bg="colorPalette.subtle"
      color="colorPalette.fg"
      fontSize="xs"
      css={{ '& > svg': { boxSize: '3.5', flexShrink: 0 } }}
    >
      {icon}
      <Text flex="1">{text}</Text>
      {children}
    </Flex>
  );
}
