import { Status } from '@chakra-ui/react';
import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const looks = {
  passed: { color: 'fg.success', Icon: CircleCheck },
  failed: { color: 'fg.error', Icon: CircleX },
};

interface ActionIndicatorProps {
  outcome: keyof typeof looks;
  /** Replaces the outcome's own name. */
  label?: string;
}

/** How an action ended. */
export function ActionIndicator({ outcome, label }: ActionIndicatorProps): ReactElement {
  const { t } = useTranslation();
  const { color, Icon } = looks[outcome];
  return (
    <Status.Root color={color} gap="1.5" whiteSpace="nowrap">
      <Icon size={16} />
      {label ?? t(`ui.outcomes.${outcome}`)}
    </Status.Root>
  );
}
