import { Badge, type BadgeProps } from '@chakra-ui/react';
import type { RemediationResult, RemediationRow } from '@mailwarden/contracts';
import type { RemediationState } from '@mailwarden/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from './email-status.tsx';
import { putsBack } from './wording.ts';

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

interface StateBadgeProps extends BadgeProps {
  remediation: Pick<RemediationRow, 'status' | 'action'>;
}

/** The state of a whole remediation. */
export function StateBadge({ remediation, ...rest }: StateBadgeProps): ReactElement {
  const { t } = useTranslation();
  const { status, action } = remediation;
  const isPutBack = putsBack(action) && status === 'remediated';
  return (
    <Badge {...looks[status]} {...rest}>
      {t(isPutBack ? 'remediations.undoing.done' : `remediations.states.${status}`)}
    </Badge>
  );
}

interface ResultBadgeProps {
  remediation: RemediationRow;
  result: RemediationResult;
}

/** The status of one message in a remediation. */
export function ResultBadge({ remediation, result }: ResultBadgeProps): ReactElement {
  const { action } = remediation;
  if (result.undoneAt) return <StateBadge remediation={{ action, status: 'undone' }} />;
  if (putsBack(action) && result.status === 'manuallyRemediated') {
    return <StateBadge remediation={{ action, status: 'remediated' }} />;
  }
  return <StatusBadge status={result.status} mdDown={{ whiteSpace: 'normal' }} />;
}
