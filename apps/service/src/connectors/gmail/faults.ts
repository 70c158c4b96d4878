import { dayMs } from '@mailwarden/validation';
import { type GoogleReply, readRefusal } from '../../platform/google/request.ts';
import { MailboxError } from '../mailbox-error.ts';
import { missingRight, type Right } from './delegation.ts';

/** The status given to a call that got no response. */
export const noAnswer = 0;

/** Gmail fails a precondition at random. Only the words tell that from a user without a mailbox. */
function isPassingPrecondition(reply: GoogleReply): boolean {
  const { message, reasons } = readRefusal(reply);
  return reasons.includes('failedPrecondition') && !/mail service not enabled/i.test(message);
}

/** How long a rate limit asks to be left alone, by its header or its words. Zero if it does not say. */
export function askedPauseMs(reply: GoogleReply, retryAfter: string | null): number {
  const { message, isRateLimit } = readRefusal(reply);
  if (!isRateLimit) return 0;
  const time = retryAfter ?? /retry after (\S+Z)/i.exec(message)?.[1] ?? '';
  const ms = /^\d+$/.test(time) ? Number(time) * 1000 : Date.parse(time) - Date.now();
  return ms > 0 ? Math.min(ms, dayMs) : 0;
}

/** Whether the same call may succeed a little later. */
export function isRetryable(reply: GoogleReply): boolean {
  const { status } = reply;
  if (status === noAnswer || status === 401 || status >= 500) return true;
  return readRefusal(reply).isRateLimit || isPassingPrecondition(reply);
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
  if (isPassingPrecondition(reply)) return new MailboxError('unreachable', message);
  if (reasons.includes('insufficientPermissions')) return missingRight(right);
  if (status === 401 || status === 403) return new MailboxError('forbidden', message);
  const hasNoMailbox = right === 'read' && reasons.includes('failedPrecondition');
  return new MailboxError(hasNoMailbox ? 'noMailbox' : 'refused', message);
}
