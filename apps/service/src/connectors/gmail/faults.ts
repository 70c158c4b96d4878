import { type GoogleReply, readRefusal } from '../../platform/google/request.ts';
import { MailboxError } from '../mailbox-error.ts';
import { missingRight, type Right } from './delegation.ts';

/** The status given to a call that got no response. */
export const noAnswer = 0;

/** Whether the same call may succeed a little later. */
export function isRetryable(reply: GoogleReply): boolean {
  const { status } = reply;
  return status === noAnswer || status === 401 || status >= 500 || readRefusal(reply).isRateLimit;
}

export function gmailFault(reply: GoogleReply, right: Right): MailboxError {
  const { status } = reply;
  const { message, reasons, isRateLimit } = readRefusal(reply);
  if (isRateLimit) return new MailboxError('rateLimited', message);
  if (status === noAnswer || status >= 500) {
    // A write may have taken effect despite the error, which `timeout` signals.
    const problem = right === 'read' ? 'unreachable' : 'timeout';
    return new MailboxError(problem, status === noAnswer ? '' : message);
  }
  if (reasons.includes('insufficientPermissions')) return missingRight(right);
  if (status === 401 || status === 403) return new MailboxError('forbidden', message);
  const hasNoMailbox = right === 'read' && reasons.includes('failedPrecondition');
  return new MailboxError(hasNoMailbox ? 'noMailbox' : 'refused', message);
}
