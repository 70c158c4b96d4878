import type { RemediationRow } from '@mailwarden/contracts';
import type { TFunction } from 'i18next';

/**
 * A remediation's title: its first message's subject, except when it restores a workspace's links.
 */
export function subjectOf(t: TFunction, { action, subject }: RemediationRow): string {
  return action === 'restoreLinks' ? t('pages.urlProtection') : subject;
}
