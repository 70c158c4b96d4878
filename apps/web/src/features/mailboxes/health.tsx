import type { MailboxHealth } from '@mailwarden/contracts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusIndicator } from '../../shared/ui/status-indicator.tsx';

/** How often the page polls while it is visible. */
export const refreshMs = 3000;

const statuses = {
  failing: 'expired',
  behind: 'suspended',
  starting: 'pending',
  healthy: 'active',
} as const;

export function Health({ health, count }: { health: MailboxHealth; count?: number }): ReactElement {
  const { t } = useTranslation();
  const name = t(`mailboxes.healths.${health}`);
  const label = count === undefined ? name : t('mailboxes.healthCount', { name, total: count });
  return <StatusIndicator status={statuses[health]} label={label} />;
}
