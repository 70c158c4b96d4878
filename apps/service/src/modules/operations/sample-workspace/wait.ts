import { setTimeout as sleep } from 'node:timers/promises';

const pollMs = 250;
const longestWaitMs = 30_000;

/** Gives up in silence after a while: the sample is only less complete for it. */
export async function waitUntil(
  isSo: () => Promise<boolean>,
  stopping: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + longestWaitMs;
  while (!stopping.aborted && Date.now() < deadline && !(await isSo())) await sleep(pollMs);
}
