import { Box, Flex, Heading } from '@chakra-ui/react';
import { type ReactElement, type ReactNode, useId } from 'react';

interface PanelProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** One titled part of a page. */
export function Panel({ title, action, children }: PanelProps): ReactElement {
  const titleId = useId();
  return (
    <Box
      as="section"
      aria-labelledby={titleId}
      bg="bg"
      borderWidth="1px"
      rounded="l3"
      p="4"
      minW="0"
    >
      <Flex align="center" justify="space-between" gap="3">
        <Heading as="h2" id={titleId} size="sm">
          {title}
        </Heading>
        {action}
      </Flex>
      {children && <Box mt="3">{children}</Box>}
    </Box>
  );
}
