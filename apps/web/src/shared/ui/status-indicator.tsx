import { Status } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** The border tokens, since the text colours are too dark to tell apart in a small dot. */
const colours = {
  active: 'border.success',
  pending: 'border.info',
  expired: 'border.error',
  suspended: 'border.warning',
  regular: 'fg.subtle',
} as const;

interface StatusIndicatorProps {
  status: keyof typeof colours;
  /** Replaces the status's own name. */
  label?: string;
}

/** The state that something is in. The colour never stands without a word. */
export function StatusIndicator({ status, label }: StatusIndicatorProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Status.Root fontSize="inherit" whiteSpace="nowrap">
      <Status.Indicator bg={colours[status]} />
      {label ?? t(`ui.statuses.${status}`)}
    </Status.Root>
  );
}
