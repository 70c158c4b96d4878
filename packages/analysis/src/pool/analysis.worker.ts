import type { MessagePort } from 'node:worker_threads';
import { MailError } from '../mail-error.ts';
import { type TaskName, tasks } from './tasks.ts';

export interface Task {
  name: TaskName;
  source: Uint8Array;
  argument: unknown;
  /** Told when work begins, so that queueing and loading do not count against the time limit. */
  started: MessagePort;
}

export default async function runTask({ name, source, argument, started }: Task): Promise<unknown> {
  started.postMessage(null);
  try {
    // The pool's `run` pairs each name with its argument.
    return await tasks[name](source, argument as never);
  } catch (error) {
    if (error instanceof MailError) return { problem: error.problem };
    throw error;
  }
}
