import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Tooltip } from './tooltip.tsx';

interface GuardedButtonProps extends ButtonProps {
  /** Why the button is disabled. It stays focusable, so that the reason can be read. */
  refusal: string | null;
}

export function GuardedButton({ refusal, onClick, ...button }: GuardedButtonProps): ReactElement {
  return (
    <Tooltip content={refusal}>
      <Button
        aria-disabled={refusal !== null}
        onClick={refusal ? undefined : onClick}
        {...button}
      />
    </Tooltip>
  );
}
