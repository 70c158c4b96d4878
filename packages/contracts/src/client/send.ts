import { MailwardenError, readFailure } from './error.ts';

/** Gives a successful response, or throws a `MailwardenError`. */
export type Send = (url: string, init?: RequestInit) => Promise<Response>;

export interface SendOptions {
  /** How long one call may wait in all, when it is told to try later. 120 unless set. */
  maxWaitSeconds?: number;
  /** Replaces the global `fetch`: for a proxy, a private certificate authority or a time limit. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

const maxAttempts = 5;

function sleep(seconds: number, signal?: AbortSignal | null): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

/** A write is sent again only if it was refused before anything was done. */
function mayRepeat({ status, code }: MailwardenError, { method = 'GET' }: RequestInit): boolean {
  return status === 429 || code === 'OVERLOADED' || (status === 503 && method === 'GET');
}

/** Waits as long as `Retry-After` says, within bounds, and tries again. */
export function createSend({ maxWaitSeconds = 120, fetch: custom }: SendOptions): Send {
  async function sendOnce(url: string, init: RequestInit): Promise<Response> {
    try {
      // A redirect would take the secret or the token to wherever it points.
      return await (custom ?? fetch)(url, { ...init, redirect: 'manual' });
    } catch (cause) {
      init.signal?.throwIfAborted();
      const message = `No answer from ${new URL(url).origin}`;
      throw new MailwardenError({ code: 'NETWORK', message, cause });
    }
  }

  return async (url, init = {}) => {
    let waited = 0;
    for (let attempt = 1; ; attempt++) {
      const response = await sendOnce(url, init);
      if (response.ok) return response;
      const error = await readFailure(response);
      const wait = error.retryAfterSeconds;
      if (wait === undefined || !mayRepeat(error, init)) throw error;
      waited += wait;
      if (waited > maxWaitSeconds || attempt === maxAttempts) throw error;
      await sleep(wait, init.signal);
    }
  };
}

/** A wrong address is often answered by some web page, with a status of 200. */
export function expectJson(response: Response): Response {
  const type = response.headers.get('content-type') ?? 'none';
  if (type.startsWith('application/json')) return response;
  void response.body?.cancel();
  const message = `Expected JSON from the gateway, and got the type ${type}`;
  throw new MailwardenError({ code: 'UNEXPECTED_REPLY', message, status: response.status });
}
