import { Status } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const palettes = {
  active: 'success',
  pending: 'accent',
  expired: 'danger',
  suspended: 'warning',
  regular: 'neutral',
} as const;

interface StatusIndicatorProps {
  status: keyof typeof palettes;
  /** Replaces the status's own name. */
  label?: string;
}

/** The state that something is in. The colour never stands without a word. */
export function StatusIndicator({ status, label }: StatusIndicatorProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Status.Root colorPalette={palettes[status]} whiteSpace="nowrap">
      <Status.Indicator />
      {label ?? t(`ui.statuses.${status}`)}
    </Status.Root>
  );
}
