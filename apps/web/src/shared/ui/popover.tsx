import { Popover as ChakraPopover, Portal } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface PopoverProps {
  title: string;
  trigger: ReactElement;
  placement?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactNode;
}

export function Popover(props: PopoverProps): ReactElement {
  const { title, trigger, placement = 'bottom', children } = props;
  return (
    <ChakraPopover.Root size="xs" positioning={{ placement, gutter: 4 }} lazyMount unmountOnExit>
      <ChakraPopover.Trigger asChild>{trigger}</ChakraPopover.Trigger>
      <Portal>
        <ChakraPopover.Positioner>
          <ChakraPopover.Content>
            <ChakraPopover.Body display="grid" gap="2" justifyItems="start">
              <ChakraPopover.Title fontWeight="semibold">{title}</ChakraPopover.Title>
              {children}
            </ChakraPopover.Body>
          </ChakraPopover.Content>
        </ChakraPopover.Positioner>
      </Portal>
    </ChakraPopover.Root>
  );
}
