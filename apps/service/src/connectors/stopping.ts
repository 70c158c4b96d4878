import { addAbortListener, setMaxListeners } from 'node:events';
import { MailboxError } from './mailbox-error.ts';

/** Calls back at the stop, or soon if it has come already. Answers how to cancel that. */
export function onStop(stopping: AbortSignal, callback: () => void): () => void {
  // One signal stops every open mailbox, which is no leak.
  setMaxListeners(0, stopping);
  const listener = addAbortListener(stopping, callback);
  return () => listener[Symbol.dispose]();
}

/** For a wait that takes no signal. The work goes on unheeded, so it must change nothing. */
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
