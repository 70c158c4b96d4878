import type { Operation, ProcedureFor } from '@mailwarden/contracts';
import { forward } from './procedure.ts';

type LogQuery = 'list' | 'histogram' | 'tail' | 'suggest';

/** Forwards the four queries that every log has. A log's export is a download, not a procedure. */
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
