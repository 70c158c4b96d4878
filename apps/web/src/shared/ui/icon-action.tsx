import { IconButton, type IconButtonProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Tooltip } from './tooltip.tsx';

/** A button that shows only an icon. Its label is its tooltip and its accessible name. */
export function IconAction({ label, ...rest }: IconButtonProps & { label: string }): ReactElement {
  return (
    <Tooltip content={label}>
      <IconButton aria-label={label} size="xs" variant="ghost" color="fg.muted" {...rest} />
    </Tooltip>
  );
}
