import {
  type MailboxProblem,
  mailboxProblems,
  type RemediationRow,
  type ResultReason,
} from '@mailwarden/contracts';
import type { TFunction } from 'i18next';
import { describeTreatment } from '../protection/wording.ts';

export function describeRemedy(t: TFunction, { action, destination }: RemediationRow): string {
  if (action === 'undo') return t('remediations.puttingBack');
  if (action === 'move') return describeTreatment(t, { action, destination });
  return t(`mailTerms.actions.${action}`);
}

/** Whether an action restores mail. The console does not call such mail "remediated". */
export function putsBack(action: RemediationRow['action']): boolean {
  return action === 'undo' || action === 'moveToInbox';
}

function isMailboxProblem(reason: ResultReason): reason is MailboxProblem {
  return mailboxProblems.some((problem) => problem === reason);
}

export function describeReason(t: TFunction, reason: ResultReason): string {
  return isMailboxProblem(reason)
    ? t(`mailboxProblems.${reason}`)
    : t(`remediations.reasons.${reason}`);
}
