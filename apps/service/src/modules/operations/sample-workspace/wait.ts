import { setTimeout as sleep } from 'node:timers/promises';

const pollMs = 250;
const longestWaitMs = 30_000;

/**
 * Polls until `isSo`, and gives up silently after a while, which only leaves the sample thinner.
 */
export async function waitUntil(
  isSo: () => Promise<boolean>,
  stopping: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + longestWaitMs;
  while (!stopping.aborted && Date.now() < deadline && !(await isSo())) await sleep(pollMs);
}
