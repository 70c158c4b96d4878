import { type StackProps, Text, VStack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface DropAreaProps extends StackProps {
  icon: ReactNode;
  title: string;
  hint: ReactNode;
  /** Files are being dragged over the page. */
  isOver?: boolean;
}

/**
 * A visual drop target only. The whole page handles the drop, so that a near miss does not open the
 * file.
 */
export function DropArea({
  icon,
  title,
  hint,
  isOver,
  children,
  ...stack
}: DropAreaProps): ReactElement {
  return (
    <VStack
      gap="1"
      p="6"
      borderWidth="1.5px"
      borderStyle="dashed"
      borderColor={isOver ? 'accent.solid' : 'border.emphasized'}
      rounded="l3"
      bg={isOver ? 'accent.subtle' : 'bg.subtle'}
      color="fg.muted"
      textAlign="center"
      {...stack}
    >
      {icon}
      <Text mt="1" color="fg" fontWeight="medium">
        {title}
      </Text>
      <Text fontSize="xs">{hint}</Text>
      {children}
    </VStack>
  );
}
