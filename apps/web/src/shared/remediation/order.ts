import type { EmailRow, RemediationTarget } from '@mailwarden/contracts';

/** What the remediation dialog is opened for. */
export interface RemediationOrder {
  target: RemediationTarget;
  /** The email that it started from, whose verdict can be corrected along with it. */
  email?: Pick<EmailRow, 'id' | 'verdict'>;
  /** Called once the service has taken the order. */
  onStart?(): void;
}
