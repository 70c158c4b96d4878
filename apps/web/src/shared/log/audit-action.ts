import type { AuditAction } from '@mailwarden/contracts';
import type { TFunction } from 'i18next';

/**
 * An audit action's label, or its code if it is from another upstream or its texts are not loaded.
 */
export function describeAction(t: TFunction, action: string): string {
  return /^\w+\.\w+$/.test(action) ? t(`auditActions.${action as AuditAction}`, action) : action;
}
