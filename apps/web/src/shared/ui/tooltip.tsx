import { Tooltip as ChakraTooltip, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface TooltipProps {
  /** The tooltip's content. Without it, only the child is rendered. */
  content: ReactNode;
  placement?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactElement;
}

export function Tooltip({ content, placement = 'bottom', children }: TooltipProps): ReactElement {
  if (!content) return children;
  return (
    <ChakraTooltip.Root
      positioning={{ placement, gutter: 4 }}
      openDelay={300}
      closeDelay={100}
      lazyMount
      unmountOnExit
    >
      <ChakraTooltip.Trigger asChild>{children}</ChakraTooltip.Trigger>
      <Portal>
        <ChakraTooltip.Positioner>
          <ChakraTooltip.Content>{content}</ChakraTooltip.Content>
        </ChakraTooltip.Positioner>
      </Portal>
    </ChakraTooltip.Root>
  );
}
