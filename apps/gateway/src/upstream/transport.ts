import type { Readable } from 'node:stream';
import { ApiError, type HttpMethod } from '@mailwarden/contracts';
import { errorCodeOf } from '@mailwarden/server';
import { Pool } from 'undici';

export interface UpstreamRequest {
  method: HttpMethod;
  path: string;
  headers?: Record<string, string | undefined>;
  body?: string | Readable;
}

export interface UpstreamReply {
  status: number;
  setCookie: string[];
  /** Undefined when the body is not JSON. */
  json: unknown;
}

export interface Transport {
  send(request: UpstreamRequest): Promise<UpstreamReply>;
  close(): Promise<void>;
}

const largestReplyBytes = 32 * 1024 ** 2;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toApiError(cause: unknown): ApiError {
  const isSlow =
    (cause instanceof Error && cause.name === 'TimeoutError') ||
    errorCodeOf(cause)?.endsWith('_TIMEOUT');
  return new ApiError(isSlow ? 'UPSTREAM_TIMEOUT' : 'UPSTREAM_UNAVAILABLE', '', { cause });
}

/** Kept-alive connections to `API_URL`. */
export function createTransport(apiUrl: string, timeoutMs: number): Transport {
  const { origin, pathname } = new URL(apiUrl);
  const prefix = pathname.replace(/\/$/, '');
  const pool = new Pool(origin, { maxResponseSize: largestReplyBytes });

  return {
    async send(request) {
      // An upload takes as long as its sender does, so only the wait for an answer is limited.
      const limits =
        typeof request.body === 'object'
          ? { headersTimeout: 4 * timeoutMs, bodyTimeout: timeoutMs }
          : { signal: AbortSignal.timeout(timeoutMs) };
      try {
        const reply = await pool.request({ ...request, ...limits, path: prefix + request.path });
        return {
          status: reply.statusCode,
          setCookie: [reply.headers['set-cookie'] ?? []].flat(),
          json: parseJson(await reply.body.text()),
        };
      } catch (cause) {
        throw toApiError(cause);
      }
    },
    close: () => pool.destroy(),
  };
}
