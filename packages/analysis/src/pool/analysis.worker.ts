import { MailError } from '../mail-error.ts';
import type { Deadline } from './deadline.ts';
import { type TaskName, tasks } from './tasks.ts';

export interface Task {
  name: TaskName;
  source: Uint8Array;
  argument: unknown;
  startedAt: Deadline['startedAt'];
}

export default async function runTask({
  name,
  source,
  argument,
  startedAt,
}: Task): Promise<unknown> {
  Atomics.store(startedAt, 0, process.hrtime.bigint());
  try {
    // The pool's `run` pairs each name with its argument.
    return await tasks[name](source, argument as never);
  } catch (error) {
    if (error instanceof MailError) return { problem: error.problem };
    throw error;
  }
}
