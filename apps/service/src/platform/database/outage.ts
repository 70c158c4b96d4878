import { ApiError } from '@mailwarden/contracts';
import { errorCodeOf } from '@mailwarden/server';

/** A lost connection, a server that is starting or stopping, or one that has run out of something. */
const unavailableCodes = /^(08|53|57P|ECONN|EPIPE|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ETIMEDOUT)/;
/** The drivers give no code for a connection that was lost, or that none came free. */
const unavailableTexts =
  /^(Connection terminated|Client has encountered|The embedded database|timeout (exceeded when trying to connect|while waiting for mutex))/;
const statementTimedOut = '57014';

/**
 * Names a failure that comes from the database's state, and not from a fault of ours. Mail systems
 * and providers have errors of their own, so a bare network error is the database's.
 */
export function explainOutage(cause: unknown): unknown {
  if (cause instanceof ApiError || !(cause instanceof Error)) return cause;
  const code = errorCodeOf(cause) ?? '';
  if (code === statementTimedOut) return new ApiError('UPSTREAM_TIMEOUT', 'database', { cause });
  const isDown = unavailableCodes.test(code) || unavailableTexts.test(cause.message);
  return isDown ? new ApiError('DATABASE_UNAVAILABLE', '', { cause, retryAfterSeconds: 5 }) : cause;
}

/** Whether the database is down or full, so that nothing else can be blamed for a failure. */
export function isOutage(error: unknown): boolean {
  const explained = explainOutage(error);
  return explained instanceof ApiError && explained.code === 'DATABASE_UNAVAILABLE';
}
