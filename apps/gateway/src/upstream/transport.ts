import type { Readable } from 'node:stream';
import { ApiError, type HttpMethod } from '@mailwarden/contracts';
import { errorCodeOf } from '@mailwarden/server';
import { type Dispatcher, Pool } from 'undici';

export interface UpstreamRequest {
  method: HttpMethod;
  path: string;
  headers?: Record<string, string | undefined>;
  body?: string | Readable;
}

export interface UpstreamReply {
  status: number;
  setCookie: string[];
  retryAfter: string | undefined;
  /** Undefined when the body is not JSON. */
  json: unknown;
}

export interface UpstreamFile {
  /** Those that describe the file. */
  headers: Record<string, string>;
  body: Readable;
}

export interface Transport {
  send(request: UpstreamRequest): Promise<UpstreamReply>;
  /** For a body of any length. A refusal comes as an ordinary reply. */
  open(request: UpstreamRequest): Promise<UpstreamFile | UpstreamReply>;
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

async function readWhole(reply: Dispatcher.ResponseData): Promise<UpstreamReply> {
  return {
    status: reply.statusCode,
    setCookie: [reply.headers['set-cookie'] ?? []].flat(),
    retryAfter: reply.headers['retry-after']?.toString(),
    json: parseJson(await reply.body.text()),
  };
}

/** Whatever the upstream says of a file, a browser saves it and never shows it as our page. */
function toFile({ headers, body }: Dispatcher.ResponseData): UpstreamFile {
  const disposition = String(headers['content-disposition']);
  return {
    body,
    headers: {
      'content-type': String(headers['content-type'] ?? 'application/octet-stream'),
      'content-disposition': /^attachment;/i.test(disposition) ? disposition : 'attachment',
    },
  };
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
  const filePool = new Pool(origin, { headersTimeout: 4 * timeoutMs, bodyTimeout: 4 * timeoutMs });

  return {
    async send(request) {
      // An upload takes as long as its sender does, so only the wait for an answer is limited.
      const limits =
        typeof request.body === 'object'
          ? { headersTimeout: 4 * timeoutMs, bodyTimeout: timeoutMs }
          : { signal: AbortSignal.timeout(timeoutMs) };
      try {
        const reply = await pool.request({ ...request, ...limits, path: prefix + request.path });
        return await readWhole(reply);
      } catch (cause) {
        throw toApiError(cause);
      }
    },

    async open(request) {
      try {
        const reply = await filePool.request({ ...request, path: prefix + request.path });
        return reply.statusCode === 200 ? toFile(reply) : await readWhole(reply);
      } catch (cause) {
        throw toApiError(cause);
      }
    },

    async close() {
      await Promise.all([pool.destroy(), filePool.destroy()]);
    },
  };
}
