import { type ErrorCode, errorCatalogue } from '../errors.ts';
import { requestIdHeader } from '../http-binding.ts';
import { isDownload, type Operation } from '../operation.ts';
import { toJsonSchema } from './json-schema.ts';
import { namedSchemas } from './named-schemas.ts';
import type { SchemaRegistry } from './schema-registry.ts';
import type { Reference, ResponseObject } from './types.ts';

const file: ResponseObject = {
  description: 'The file, as a stream. A failure part of the way through breaks the connection.',
  headers: {
    'Content-Disposition': {
      description: '`attachment`, and the file’s name.',
      schema: { type: 'string' },
    },
  },
  content: { '*/*': { schema: { type: 'string', format: 'binary' } } },
};

export function describeSuccess(operation: Operation, registry: SchemaRegistry): ResponseObject {
  if (isDownload(operation)) return file;
  const schema = registry.withReferences(toJsonSchema(operation.output, registry.replySide));
  return { description: 'Success', content: { 'application/json': { schema } } };
}

/** One response for each status, which names its codes. */
export function describeFailures(codes: ErrorCode[]): Record<string, Reference> {
  const statuses = new Set(codes.map((code) => errorCatalogue[code].status));
  return Object.fromEntries(
    [...statuses].map((status) => [
      status,
      {
        $ref: `#/components/responses/${status === 429 || status === 503 ? 'Busy' : 'Failure'}`,
        description: codes.filter((code) => errorCatalogue[code].status === status).join(', '),
      },
    ]),
  );
}

/** The components that `describeFailures` refers to. */
export function failureResponses({
  withReferences,
}: SchemaRegistry): Record<string, ResponseObject> {
  const schema = withReferences(toJsonSchema(namedSchemas.ErrorReply, 'output'));
  const content = { 'application/json': { schema } };
  const headers = {
    [requestIdHeader]: {
      description: 'Finds the request in the servers’ logs.',
      schema: { type: 'string' },
    },
  } as const;
  const wait = { description: 'The seconds to wait.', schema: { type: 'integer' } } as const;
  return {
    Failure: { description: 'A coded error.', headers, content },
    Busy: {
      description: 'A coded error. The same call may succeed later.',
      headers: { ...headers, 'Retry-After': wait },
      content,
    },
  };
}
