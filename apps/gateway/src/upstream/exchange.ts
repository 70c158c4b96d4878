import { type Dispatcher, errors } from 'undici';

export interface WholeResponse {
  statusCode: number;
  headers: Dispatcher.ResponseData['headers'];
  bytes: Buffer;
}

/** A request and its whole response, within a time limit. Undici's `request` costs a stream more. */
export function exchange(
  dispatcher: Dispatcher,
  request: Dispatcher.DispatchOptions,
  timeoutMs: number,
): Promise<WholeResponse> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let head: Omit<WholeResponse, 'bytes'>;
    let underWay: Dispatcher.DispatchController | undefined;
    let timeout: Error | undefined;
    const timer = setTimeout(() => {
      timeout = new errors.HeadersTimeoutError();
      underWay?.abort(timeout);
      reject(timeout);
    }, timeoutMs);

    dispatcher.dispatch(request, {
      onRequestStart(controller) {
        underWay = controller;
        // Its caller has been told that it failed, so it must not be sent now.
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
