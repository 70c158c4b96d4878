import type { Operation, ProcedureFor } from '@mailwarden/contracts';
import { forward } from './procedure.ts';

type LogQuery = 'list' | 'histogram' | 'tail' | 'suggest';

/** The procedures that every log has. Its export is a download, and has none. */
export function forwardLog<Log extends Record<LogQuery, Operation>>(
  log: Log,
): { [Name in LogQuery]: ProcedureFor<Log[Name]> } {
  return {
    list: forward<Log['list']>(log.list),
    histogram: forward<Log['histogram']>(log.histogram),
    tail: forward<Log['tail']>(log.tail),
    suggest: forward<Log['suggest']>(log.suggest),
  };
}
