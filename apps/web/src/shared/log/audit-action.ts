import type { AuditAction } from '@mailwarden/contracts';
import type { TFunction } from 'i18next';

/** An action of another upstream, or of an area whose texts are not here, shows as its code. */
export function describeAction(t: TFunction, action: string): string {
  return /^\w+\.\w+$/.test(action) ? t(`auditActions.${action as AuditAction}`, action) : action;
}
