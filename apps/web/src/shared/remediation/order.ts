import type {
  EmailRow,
  RemediationResult,
  RemediationRow,
  RemediationTarget,
} from '@mailwarden/contracts';

/** What the remediation dialog is opened for. */
export interface RemediationOrder {
  target: RemediationTarget;
  /** The email that it started from, whose verdict can be corrected along with it. */
  email?: Pick<EmailRow, 'id' | 'verdict'>;
  /** Called once the service has accepted the request. */
  onStart?(): void;
}

/** What the undo dialog is opened for. */
export interface UndoOrder {
  remediation: RemediationRow;
  /** The one result to undo. Without it, every message is restored. */
  result?: RemediationResult;
}
