import { type DestinationStream, type Logger, pino } from 'pino';
import { errorCodeOf } from './operator-error.ts';

export type { Logger };

export const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

/** Only these fields: a driver's error also carries the values of the failed statement. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return { name, message, stack, code: errorCodeOf(error), cause: cause && describeError(cause) };
}

export function createLogger(level: LogLevel, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: describeError } }, destination);
}
