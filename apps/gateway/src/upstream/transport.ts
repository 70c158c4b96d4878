import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import { ApiError, type HttpMethod } from '@mailwarden/contracts';
import { createAdmission, errorCodeOf } from '@mailwarden/server';
import { type Dispatcher, Pool } from 'undici';
import type { Settings } from '../settings.ts';
import { lookUpInTurn } from './look-up-in-turn.ts';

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
  /** Asks for `/readyz`, however busy the gateway is. */
  probe(): Promise<UpstreamReply>;
  close(): Promise<void>;
}

type TransportSettings = Pick<Settings, 'API_URL' | 'API_TIMEOUT_MS' | 'MAX_CONCURRENT_REQUESTS'>;

const largestReplyBytes = 32 * 1024 ** 2;
/** After this a connection is made anew, so that a replica that has joined gets its share. */
const connectionLifeMs = 60_000;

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
  const isSlow = /_(TIMEOUT|ABORTED)$/.test(errorCodeOf(cause) ?? '');
  return new ApiError(isSlow ? 'UPSTREAM_TIMEOUT' : 'UPSTREAM_UNAVAILABLE', '', { cause });
}

/** Kept-alive connections to `API_URL`. */
export function createTransport(settings: TransportSettings): Transport {
  const { API_URL, API_TIMEOUT_MS: timeoutMs, MAX_CONCURRENT_REQUESTS } = settings;
  const { origin, pathname } = new URL(API_URL);
  const prefix = pathname.replace(/\/$/, '');
  const spread = {
    connect: { lookup: lookUpInTurn() },
    autoSelectFamily: true,
    clientTtl: connectionLifeMs,
  };
  const patience = { headersTimeout: 4 * timeoutMs, bodyTimeout: 4 * timeoutMs };
  const pool = new Pool(origin, { ...spread, ...patience, maxResponseSize: largestReplyBytes });
  const filePool = new Pool(origin, { ...spread, ...patience });
  const admit = createAdmission(MAX_CONCURRENT_REQUESTS);

  async function send({ method, path, headers, body }: UpstreamRequest): Promise<UpstreamReply> {
    // An emitter and a timer, which cost a fraction of `AbortSignal.timeout`.
    const signal = new EventEmitter();
    // An upload takes as long as its sender does, so only the wait for an answer is limited.
    const timer =
      typeof body === 'object' ? undefined : setTimeout(() => signal.emit('abort'), timeoutMs);
    try {
      return await readWhole(
        await pool.request({ method, path: prefix + path, headers, body, signal }),
      );
    } catch (cause) {
      throw toApiError(cause);
    } finally {
      clearTimeout(timer);
    }
  }

  async function open(request: UpstreamRequest): Promise<UpstreamFile | UpstreamReply> {
    try {
      const reply = await filePool.request({ ...request, path: prefix + request.path });
      return reply.statusCode === 200 ? toFile(reply) : await readWhole(reply);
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
