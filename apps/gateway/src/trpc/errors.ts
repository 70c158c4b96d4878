import { ApiError, type TrpcErrorShape } from '@mailwarden/contracts';
import { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { type TRPC_ERROR_CODE_KEY, TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';

const keysByStatus: Record<number, TRPC_ERROR_CODE_KEY> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  413: 'PAYLOAD_TOO_LARGE',
  422: 'UNPROCESSABLE_CONTENT',
  429: 'TOO_MANY_REQUESTS',
  501: 'NOT_IMPLEMENTED',
  502: 'BAD_GATEWAY',
  503: 'SERVICE_UNAVAILABLE',
  504: 'GATEWAY_TIMEOUT',
};

/** The error that a procedure threw, or the coded form of tRPC's own, such as an unknown path. */
export function unwrapError(thrown: unknown): ApiError {
  if (!(thrown instanceof TRPCError)) return ApiError.from(thrown);
  const statusCode = getHTTPStatusCodeFromError(thrown);
  if (thrown.cause instanceof ApiError || statusCode >= 500) {
    return ApiError.from(thrown.cause ?? thrown);
  }
  return ApiError.from({ statusCode, message: thrown.message });
}

/** Ignores tRPC's default error shape, which can include a stack trace. */
export function toErrorShape(thrown: unknown, requestId: string, path?: string): TrpcErrorShape {
  const error = unwrapError(thrown);
  const key = keysByStatus[error.status] ?? 'INTERNAL_SERVER_ERROR';
  return {
    message: error.message,
    code: TRPC_ERROR_CODES_BY_KEY[key],
    data: { code: key, httpStatus: error.status, path, error: error.toBody(requestId) },
  };
}
