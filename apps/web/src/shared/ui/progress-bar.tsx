import { Flex, Progress } from '@chakra-ui/react';
import type { ReactElement } from 'react';

interface ProgressBarProps {
  label: string;
  /** Null while the amount of work is unknown. */
  fraction: number | null;
}

export function ProgressBar({ label, fraction }: ProgressBarProps): ReactElement {
  const value = fraction === null ? null : Math.round(100 * fraction);
  return (
    <Progress.Root size="xs" colorPalette="accent" value={value}>
      <Progress.Track aria-label={label}>
        <Progress.Range />
      </Progress.Track>
      <Flex justify="space-between" mt="1" fontSize="xs" color="fg.muted">
        {label}
        {value !== null && <Progress.ValueText />}
      </Flex>
    </Progress.Root>
  );
}
