import { Badge, type BadgeProps } from '@chakra-ui/react';
import type { RemediationState } from '@mailwarden/validation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const looks: Record<RemediationState, BadgeProps> = {
  proposed: { colorPalette: 'warning', variant: 'solid' },
  dismissed: { colorPalette: 'neutral' },
  pending: { colorPalette: 'accent' },
  remediated: { colorPalette: 'success' },
  partlyFailed: { colorPalette: 'danger' },
  failed: { colorPalette: 'danger' },
  timeout: { colorPalette: 'warning' },
  skipped: { colorPalette: 'neutral' },
  undone: { colorPalette: 'neutral' },
};

/** Where a whole remediation stands. */
export function StateBadge(props: BadgeProps & { state: RemediationState }): ReactElement {
  const { state, ...rest } = props;
  const { t } = useTranslation();
  return (
    <Badge {...looks[state]} {...rest}>
      {t(`remediations.states.${state}`)}
    </Badge>
  );
}
