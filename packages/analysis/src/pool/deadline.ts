import { EventEmitter } from 'node:events';

export interface Deadline {
  /** The worker writes the time here when it begins, so that queueing and loading do not count. */
  startedAt: BigInt64Array;
  signal: EventEmitter;
  hasStarted(): boolean;
  cancel(): void;
}

/**
 * Uses shared memory and an emitter: a channel and an AbortSignal would add a tenth to each
 * message's cost.
 */
export function watchDeadline(timeLimitMs: number): Deadline {
  const startedAt = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const signal = new EventEmitter();
  const hasStarted = (): boolean => Atomics.load(startedAt, 0) !== 0n;

  function check(): void {
    const spentNs = hasStarted() ? process.hrtime.bigint() - Atomics.load(startedAt, 0) : 0n;
    const leftMs = timeLimitMs - Number(spentNs) / 1e6;
    if (leftMs > 0) timer = setTimeout(check, leftMs);
    else signal.emit('abort');
  }

  let timer = setTimeout(check, timeLimitMs);
  return { startedAt, signal, hasStarted, cancel: () => clearTimeout(timer) };
}
