import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@mailwarden/server';

export interface Repeating {
  /** Waits for a run that is under way. */
  stop(): Promise<void>;
}

/** Runs a task in this process after each pause. A failure is logged, and the next run comes. */
export function repeat(task: () => Promise<void>, pauseMs: number, logger: Logger): Repeating {
  const stopping = new AbortController();
  const pause = (): Promise<boolean> =>
    sleep(pauseMs, true, { signal: stopping.signal }).catch(() => false);

  async function loop(): Promise<void> {
    while (await pause()) {
      await task().catch((err: unknown) => logger.error({ err }, 'repeated task failed'));
    }
  }

  const finished = loop();
  return {
    async stop() {
      stopping.abort();
      await finished;
    },
  };
}
