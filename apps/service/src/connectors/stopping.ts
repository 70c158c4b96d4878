import { addAbortListener, setMaxListeners } from 'node:events';
import { MailboxError } from './mailbox-error.ts';

/** Calls back when `stopping` aborts, or soon if it already has. Returns a cancel function. */
export function onStop(stopping: AbortSignal, callback: () => void): () => void {
  // Every open mailbox listens to one signal, so many listeners are not a leak.
  setMaxListeners(0, stopping);
  const listener = addAbortListener(stopping, callback);
  return () => listener[Symbol.dispose]();
}

/** Rejects as soon as `stopping` aborts. `work` keeps running, so it must change nothing. */
export function unlessStopped<Result>(
  stopping: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  if (stopping.aborted) return Promise.reject(new MailboxError('timeout'));
  return new Promise((resolve, reject) => {
    const cancel = onStop(stopping, () => reject(new MailboxError('timeout')));
    work().then(resolve, reject).finally(cancel);
  });
}
