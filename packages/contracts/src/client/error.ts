import { TRPCClientError } from '@trpc/client';
import { z } from 'zod';
import type { ErrorCode } from '../errors.ts';
import { requestIdHeader } from '../http-binding.ts';
import type { AppRouter } from '../router.ts';

/** `NETWORK`: no answer came. `UNEXPECTED_REPLY`: one came that is not the gateway's. */
export type ClientErrorCode = ErrorCode | 'NETWORK' | 'UNEXPECTED_REPLY';

interface ErrorDetails {
  code: ClientErrorCode;
  message: string;
  status?: number;
  reason?: string;
  requestId?: string;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** A failed call. It extends `TRPCClientError`, because tRPC would wrap any other error. */
export class MailwardenError extends TRPCClientError<AppRouter> {
  readonly code: ClientErrorCode;
  /** The HTTP status. Absent when no response came. */
  readonly status?: number;
  /** What exactly was wrong: a field, a flag, a token. */
  readonly reason: string;
  readonly requestId?: string;
  readonly retryAfterSeconds?: number;

  constructor({ code, message, reason = '', cause, ...details }: ErrorDetails) {
    super(`${code}: ${message}${reason && ` (${reason})`}`, { cause: cause as Error | undefined });
    // `TRPCClientError`'s constructor sets the prototype to its own, which would break `instanceof`.
    Object.setPrototypeOf(this, MailwardenError.prototype);
    this.name = 'MailwardenError';
    this.code = code;
    this.status = details.status;
    this.reason = reason;
    this.requestId = details.requestId;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

// Any code is passed on, since the gateway may be newer than this package.
const coded = z.object({
  code: z.string().transform((code) => code as ErrorCode),
  message: z.string(),
  reason: z.string(),
});

const overRest = z.object({ error: coded }).transform(({ error }) => error);
const overTrpc = z
  .object({ error: z.object({ data: overRest }) })
  .transform(({ error }) => error.data);

const oauthCodes: Record<string, ClientErrorCode> = { invalid_client: 'INVALID_CLIENT' };
const codesByStatus: Record<number, ClientErrorCode> = { 429: 'RATE_LIMITED' };
const overOauth = z.object({ error: z.string(), error_description: z.string().optional() });

function readBody(
  json: unknown,
  status: number,
): Pick<ErrorDetails, 'code' | 'message' | 'reason'> {
  const error = z.union([overRest, overTrpc]).safeParse(json).data;
  if (error) return error;
  const oauth = overOauth.safeParse(json).data;
  return {
    code: (oauth && oauthCodes[oauth.error]) ?? codesByStatus[status] ?? 'UNEXPECTED_REPLY',
    message: oauth?.error_description ?? `The answer had status ${status}`,
  };
}

/** The gateway sends seconds. A proxy in front of it may send a date. */
function readRetryAfter(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}

export async function readFailure(response: Response): Promise<MailwardenError> {
  const { status, headers } = response;
  return new MailwardenError({
    ...readBody(await response.json().catch(() => null), status),
    status,
    requestId: headers.get(requestIdHeader) ?? undefined,
    retryAfterSeconds: readRetryAfter(headers.get('retry-after')),
  });
}
