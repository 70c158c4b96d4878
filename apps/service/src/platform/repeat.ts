import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@mailwarden/server';

export interface Repeating {
  /** Cuts the present pause short, or the next one if a run is under way. */
  hurry(): void;
  /** Waits for a run that is under way. */
  stop(): Promise<void>;
}

/** Runs a task in this process after each pause. A failure is logged, and the next run comes. */
export function repeat(task: () => Promise<void>, pauseMs: number, logger: Logger): Repeating {
  let pause = new AbortController();
  let isStopped = false;

  async function loop(): Promise<void> {
    while (!isStopped) {
      await sleep(pauseMs, undefined, { signal: pause.signal }).catch(() => {});
      if (isStopped) return;
      pause = new AbortController();
      await task().catch((err: unknown) => logger.error({ err }, 'repeated task failed'));
    }
  }

  const finished = loop();
  return {
    hurry: () => pause.abort(),
    async stop() {
      isStopped = true;
      pause.abort();
      await finished;
    },
  };
}
