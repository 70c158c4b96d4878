import { spawnSync } from 'node:child_process';

/** Never answers, and takes up to a second to end: a thread that waits for a program cannot be ended. */
export default function runTask({ startedAt }) {
  Atomics.store(startedAt, 0, process.hrtime.bigint());
  for (;;) spawnSync('sleep', ['1']);
}
