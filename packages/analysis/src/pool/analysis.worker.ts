import type { MessagePort } from 'node:worker_threads';
import { analyseMessage } from '../analyse-message.ts';
import type { AnalysisContext, AnalysisOutcome } from '../types.ts';

export interface AnalysisTask {
  source: Uint8Array;
  context: AnalysisContext;
  /** Told when work begins, so that queueing and loading do not count against the time limit. */
  started: MessagePort;
}

export default function runTask({
  source,
  context,
  started,
}: AnalysisTask): Promise<AnalysisOutcome> {
  started.postMessage(null);
  return analyseMessage(source, context);
}
