import { Semaphore } from 'async-mutex';

/** Runs calls to one engine. Null stands for a call that failed, or was not even tried. */
export type Gate = <Result>(
  call: (signal: AbortSignal) => Promise<Result>,
) => Promise<Result | null>;

export interface GateOptions {
  onFailure(error: unknown): void;
  concurrency?: number;
  timeLimitMs?: number;
  restMs?: number;
}

/** One failure may be caused by the message, and must not pause the engine for the others. */
const failuresBeforeRest = 4;

/**
 * A concurrency limit and circuit breaker. An import can ask about 200 messages at once, so the
 * gate lets a few through at a time, and pauses the engine after a run of failures, so that one
 * that hangs does not hold up the mail.
 */
export function createGate(options: GateOptions): Gate {
  const { onFailure, concurrency = 4, timeLimitMs = 30_000, restMs = 15_000 } = options;
  const slots = new Semaphore(concurrency);
  let failures = 0;
  let restsUntil = 0;

  return async (call) => {
    const [, release] = await slots.acquire();
    try {
      if (Date.now() < restsUntil) return null;
      const result = await call(AbortSignal.timeout(timeLimitMs));
      failures = 0;
      return result;
    } catch (error) {
      failures += 1;
      if (failures >= failuresBeforeRest) restsUntil = Date.now() + restMs;
      onFailure(error);
      return null;
    } finally {
      release();
    }
  };
}
