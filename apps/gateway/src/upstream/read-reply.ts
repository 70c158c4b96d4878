import {
  ApiError,
  type ErrorCode,
  errorBodySchema,
  errorCatalogue,
  type Operation,
  type OutputOf,
} from '@mailwarden/contracts';
import { z } from 'zod';
import type { UpstreamReply } from './transport.ts';

const codedFailure = z.object({ error: errorBodySchema.pick({ code: true, reason: true }) });

/** What a bare status means, from an upstream that does not speak our error codes. */
const codesByStatus: Record<number, ErrorCode> = {
  401: 'UNAUTHENTICATED',
  403: 'ROLE_FORBIDDEN',
  404: 'UPSTREAM_UNSUPPORTED',
  405: 'UPSTREAM_UNSUPPORTED',
  429: 'RATE_LIMITED',
  501: 'UPSTREAM_UNSUPPORTED',
  504: 'UPSTREAM_TIMEOUT',
};

export function toFailure(operation: Operation, { status, json }: UpstreamReply): ApiError {
  const error = codedFailure.safeParse(json).data?.error;
  // A 404 that the operation does not declare is about the route, not about a record.
  const isMissingRoute = status === 404 && !operation.errors?.includes('NOT_FOUND');
  if (error && errorCatalogue[error.code].status === status && !isMissingRoute) {
    return new ApiError(error.code, error.reason);
  }
  const fallback = status >= 500 ? 'UPSTREAM_UNAVAILABLE' : 'UPSTREAM_INVALID';
  return new ApiError(codesByStatus[status] ?? fallback, `upstream status ${status}`);
}

const compiledOutputs = new WeakMap<Operation, z.ZodType>();

/** Compiles an output schema on first use, which makes parsing a page of rows several times faster. */
function outputSchemaOf(operation: Operation): z.ZodType {
  let schema = compiledOutputs.get(operation);
  if (!schema) {
    schema = z.compile(operation.output);
    compiledOutputs.set(operation, schema);
  }
  return schema;
}

/** The operation's output, or a coded error. A failure never passes for an empty result. */
export function readReply<Op extends Operation>(operation: Op, reply: UpstreamReply): OutputOf<Op> {
  if (reply.status < 200 || reply.status > 299) throw toFailure(operation, reply);
  const output = outputSchemaOf(operation).safeParse(reply.json);
  if (output.success) return output.data as OutputOf<Op>;
  throw new ApiError('UPSTREAM_INVALID', ApiError.invalidInput(output.error).reason);
}
