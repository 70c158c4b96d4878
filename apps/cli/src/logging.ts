import {
  createLogger,
  type Logger,
  type LogLevel,
  logLevels,
  readSettings,
} from '@mailwarden/server';
import { z } from 'zod';

/** Logs go to standard error, which leaves standard output to what a person has to read. */
export function openLog(byDefault: LogLevel): Logger {
  const schema = z.object({ LOG_LEVEL: z.enum(logLevels).default(byDefault) });
  return createLogger(readSettings(schema, process.env).LOG_LEVEL, process.stderr);
}
