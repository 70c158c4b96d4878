import type { RemediationRow } from '@mailwarden/contracts';
import type { TFunction } from 'i18next';

/** That of its first message, but the restoring of a workspace's links is about none in particular. */
export function subjectOf(t: TFunction, { action, subject }: RemediationRow): string {
  return action === 'restoreLinks' ? t('pages.urlProtection') : subject;
}
