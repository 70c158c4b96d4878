import { Stack, Text } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

interface CaptionedProps {
  caption: string;
  hint?: ReactNode;
  children: ReactNode;
}

/** Shows the label of a `Select`, which screen readers get from the control itself. */
export function Captioned({ caption, hint, children }: CaptionedProps): ReactElement {
  return (
    <Stack gap="1.5">
      <Text aria-hidden fontWeight="medium">
        {caption}
      </Text>
      {children}
      {hint && (
        <Text color="fg.muted" fontSize="xs">
          {hint}
        </Text>
      )}
    </Stack>
  );
}
