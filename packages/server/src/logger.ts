import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCodeOf } from './operator-error.ts';

export type { Logger };

export const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

/** Logs selected fields only, because a database error also carries the failed statement's values. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return { name, message, stack, code: errorCodeOf(error), cause: cause && describeError(cause) };
}

export function createLogger(level: LogLevel, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError } }, destination);
}
