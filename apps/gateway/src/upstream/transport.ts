import type { Readable } from 'node:stream';
import { ApiError, type HttpMethod } from '@mailwarden/contracts';
import { createAdmission, errorCodeOf } from '@mailwarden/server';
import { type Dispatcher, Pool } from 'undici';
import type { Settings } from '../settings.ts';
import { type BufferedResponse, bufferedRequest } from './buffered-request.ts';
import { roundRobinLookup } from './round-robin-lookup.ts';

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
  /** Only `Content-Type` and `Content-Disposition`. */
  headers: Record<string, string>;
  body: Readable;
}

export interface Transport {
  send(request: UpstreamRequest): Promise<UpstreamReply>;
  /** Streams a download of any length. Any status but 200 is returned as a buffered reply. */
  open(request: UpstreamRequest): Promise<UpstreamFile | UpstreamReply>;
  /** Calls the upstream's `/readyz`, bypassing the limit on concurrent requests. */
  probe(): Promise<UpstreamReply>;
  close(): Promise<void>;
}

type TransportSettings = Pick<Settings, 'API_URL' | 'API_TIMEOUT_MS' | 'MAX_CONCURRENT_REQUESTS'>;

const largestReplyBytes = 32 * 1024 ** 2;
/** A connection is replaced after this many calls, so that a new replica gets its share. */
const callsPerConnection = 1000;

function parseJson(bytes: Buffer): unknown {
  try {
    // `trimStart` removes a byte order mark, which `JSON.parse` refuses.
    return JSON.parse(bytes.toString().trimStart());
  } catch {
    return undefined;
  }
}

function toReply({ statusCode, headers, bytes }: BufferedResponse): UpstreamReply {
  const cookies = headers['set-cookie'] ?? [];
  return {
    status: statusCode,
    setCookie: typeof cookies === 'string' ? [cookies] : cookies,
    retryAfter: headers['retry-after']?.toString(),
    json: parseJson(bytes),
  };
}

async function bufferReply({
  statusCode,
  headers,
  body,
}: Dispatcher.ResponseData): Promise<UpstreamReply> {
  return toReply({ statusCode, headers, bytes: Buffer.from(await body.arrayBuffer()) });
}

/** Forces `attachment`, so that a browser never renders an upstream's file on the console's origin. */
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
  const isSlow = errorCodeOf(cause)?.endsWith('_TIMEOUT');
  return new ApiError(isSlow ? 'UPSTREAM_TIMEOUT' : 'UPSTREAM_UNAVAILABLE', '', { cause });
}

/** Kept-alive connections to `API_URL`. */
export function createTransport(settings: TransportSettings): Transport {
  const { API_URL, API_TIMEOUT_MS: timeoutMs, MAX_CONCURRENT_REQUESTS } = settings;
  const { origin, pathname } = new URL(API_URL);
  const prefix = pathname.replace(/\/$/, '');
  const balancing = {
    connect: { lookup: roundRobinLookup() },
    autoSelectFamily: true,
    maxRequestsPerClient: callsPerConnection,
  };
  const timeouts = { headersTimeout: 4 * timeoutMs, bodyTimeout: 4 * timeoutMs };
  const pool = new Pool(origin, { ...balancing, ...timeouts, maxResponseSize: largestReplyBytes });
  const filePool = new Pool(origin, { ...balancing, ...timeouts });
  const admit = createAdmission(MAX_CONCURRENT_REQUESTS);

  async function send({ method, path, headers, body }: UpstreamRequest): Promise<UpstreamReply> {
    const request = { method, path: prefix + path, headers, body };
    try {
      // An upload takes as long as its sender does, so only the wait for an answer is limited.
      if (typeof body === 'object') return await bufferReply(await pool.request(request));
      return toReply(await bufferedRequest(pool, request, timeoutMs));
    } catch (cause) {
      throw toApiError(cause);
    }
  }

  async function open(request: UpstreamRequest): Promise<UpstreamFile | UpstreamReply> {
    try {
      const reply = await filePool.request({ ...request, path: prefix + request.path });
      return reply.statusCode === 200 ? toFile(reply) : await bufferReply(reply);
    } catch (cause) {
      throw toApiError(cause);
    }
  }

  return {
    send: (request) => admit(() => send(request)),
    open: (request) => admit(() => open(request)),
    probe: () => send({ method: 'GET', path: '/readyz' }),
    async close() {
      await Promise.all([pool.destroy(), filePool.destroy()]);
    },
  };
}
