import type { MailboxFault, MailboxProblem } from '@mailwarden/contracts';

/** Why a mail system did not do as asked, in terms of what an administrator can do about it. */
export class MailboxError extends Error {
  override readonly name = 'MailboxError';
  readonly fault: MailboxFault;

  constructor(problem: MailboxProblem, detail = '', options?: ErrorOptions) {
    super(`${problem} ${detail}`, options);
    this.fault = { problem, detail: detail.replace(/[\p{Cc}\p{Cs}]/gu, ' ').slice(0, 300) };
  }
}

/** Any error but a `MailboxError` is internal, and its message is only for the operator's log. */
export function faultOf(error: unknown): MailboxFault {
  return error instanceof MailboxError ? error.fault : { problem: 'internal', detail: '' };
}
