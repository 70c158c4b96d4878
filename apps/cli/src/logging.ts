import {
  createLogger,
  type Logger,
  type LogLevel,
  processSettings,
  readSettings,
} from '@mailwarden/server';

/** Logs go to standard error, which leaves standard output to what a person has to read. */
export function openLog(byDefault: LogLevel): Logger {
  const { LOG_LEVEL: level = byDefault } = readSettings(processSettings, process.env);
  return createLogger(level, process.stderr);
}
