import type { MailboxProblem } from '@mailwarden/contracts';
import type { ImapFlowError } from 'imapflow';
import { MailboxError } from '../mailbox-error.ts';

const certificateCodes = /CERT|UNABLE_TO_(VERIFY|GET)|INVALID_(CA|PURPOSE)|PATH_LENGTH/;
const lostConnectionCodes = /^(NoConnection|EConnectionClosed|ClosedAfter|ECONN|EPIPE)/;

/** The response codes of RFC 5530 that say more than "no". */
const problemsByResponse: Record<string, MailboxProblem> = {
  LIMIT: 'rateLimited',
  INUSE: 'rateLimited',
  NOPERM: 'forbidden',
  PRIVACYREQUIRED: 'tlsUnavailable',
  UNAVAILABLE: 'unreachable',
};

function problemOfAnswer({ code, serverResponseCode }: ImapFlowError): MailboxProblem | undefined {
  return code === 'ETHROTTLE' ? 'rateLimited' : problemsByResponse[serverResponseCode ?? ''];
}

function problemOfConnecting(error: ImapFlowError): MailboxProblem {
  const code = error.code ?? '';
  if (/TIMEOUT|ETIMEDOUT/.test(code)) return 'timeout';
  if (certificateCodes.test(code)) return 'certificateRefused';
  if (error.tlsFailed || /^(ERR_SSL_|EPROTO)/.test(code)) return 'tlsUnavailable';
  if (error.message === 'Login is disabled') return 'tlsUnavailable';
  if (!error.authenticationFailed || lostConnectionCodes.test(code)) return 'unreachable';
  return 'credentialsRefused';
}

function explain(problem: MailboxProblem, cause: ImapFlowError): MailboxError {
  return new MailboxError(problem, cause.responseText ?? cause.code ?? cause.message, { cause });
}

export function connectionFault(error: ImapFlowError): MailboxError {
  return explain(problemOfAnswer(error) ?? problemOfConnecting(error), error);
}

/** Only a NO or a BAD says that a command was not carried out. */
export function commandFault(error: ImapFlowError, isConnected: boolean): Error {
  if (error instanceof MailboxError) return error;
  if (error.responseStatus === 'NO' || error.responseStatus === 'BAD') {
    return explain(problemOfAnswer(error) ?? 'refused', error);
  }
  if (error.serverResponseCode) return explain('refused', error);
  return isConnected && !error.code ? error : explain('timeout', error);
}
