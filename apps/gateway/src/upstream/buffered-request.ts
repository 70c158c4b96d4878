import { type Dispatcher, errors } from 'undici';

export interface BufferedResponse {
  statusCode: number;
  headers: Dispatcher.ResponseData['headers'];
  bytes: Buffer;
}

/** Sends a request and buffers its response, within a time limit. Unlike undici's `request`, it creates no stream. */
export function bufferedRequest(
  dispatcher: Dispatcher,
  request: Dispatcher.DispatchOptions,
  timeoutMs: number,
): Promise<BufferedResponse> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: Omit<BufferedResponse, 'bytes'>;
    let inFlight: Dispatcher.DispatchController | undefined;
    let timeout: Error | undefined;
    const timer = setTimeout(() => {
      timeout = new errors.HeadersTimeoutError();
      inFlight?.abort(timeout);
      reject(timeout);
    }, timeoutMs);

    dispatcher.dispatch(request, {
      onRequestStart(controller) {
        inFlight = controller;
        // A request that timed out in the queue has been reported as failed, so it must not be sent.
        if (timeout) controller.abort(timeout);
      },
      onResponseStart(_, statusCode, headers) {
        head = { statusCode, headers };
      },
      onResponseData: (_, chunk) => chunks.push(chunk),
      onResponseEnd() {
        clearTimeout(timer);
        resolve({
          statusCode: head.statusCode,
          headers: head.headers,
          bytes: Buffer.concat(chunks),
        });
      },
      onResponseError(_, error) {
        clearTimeout(timer);
        reject(error);
      },
    });
  });
}
