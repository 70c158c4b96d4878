import {
  ApiError,
  createInputReader,
  type Download,
  hasProcedure,
  isDownload,
  isUpload,
  type Operation,
  operations,
  restPrefix,
  toRoutePath,
  type Upload,
} from '@mailwarden/contracts';
import { callTRPCProcedure } from '@trpc/server';
import type { FastifyInstance } from 'fastify';
import { authorize } from '../access.ts';
import type { Context, CreateContext } from '../context.ts';
import { limitClicks } from '../features/reports/limit-clicks.ts';
import { router } from '../router.ts';
import { unwrapError } from '../trpc/errors.ts';
import { parseInput } from '../trpc/procedure.ts';

type Handler = (context: Context) => Promise<unknown>;

/** Calls the operation's tRPC procedure, so that REST and tRPC cannot behave differently. */
function procedureHandler(name: string, operation: Operation): Handler {
  const readInput = createInputReader(operation);
  return (context) =>
    callTRPCProcedure({
      router,
      path: name,
      type: operation.kind === 'query' ? 'query' : 'mutation',
      ctx: context,
      getRawInput: async () => readInput(context.request),
      signal: undefined,
      batchIndex: 0,
    }).catch((thrown: unknown) => {
      throw unwrapError(thrown);
    });
}

function uploadHandler(operation: Upload): Handler {
  return async (context) => {
    await authorize(operation, context);
    const { 'content-type': type, 'content-length': length } = context.request.headers;
    if (!/^multipart\/form-data/i.test(type ?? '')) throw new ApiError('ONE_FILE_EXPECTED');
    if (Number(length) > operation.maxBytes) {
      throw new ApiError('REQUEST_TOO_LARGE', `at most ${operation.maxBytes} bytes`);
    }
    return context.upstream.upload(operation);
  };
}

function downloadHandler(operation: Download): Handler {
  const readInput = createInputReader(operation);
  return async (context) => {
    await authorize(operation, context);
    const input = limitClicks(context, parseInput(operation, readInput(context.request)));
    const { headers, body } = await context.upstream.download(operation, input);
    return context.reply.headers(headers).send(body);
  };
}

/** A route under `/api/v1` for every operation. */
export async function restPlugin(
  app: FastifyInstance,
  { createContext }: { createContext: CreateContext },
): Promise<void> {
  function mount(scope: FastifyInstance, operation: Operation, handle: Handler): void {
    scope.route({
      method: operation.method,
      url: restPrefix + toRoutePath(operation),
      // A HEAD request would run the download and audit it, only to discard the file.
      exposeHeadRoute: !isDownload(operation),
      handler: (request, reply) => handle(createContext(request, reply)),
    });
  }

  for (const [name, operation] of operations) {
    if (hasProcedure(operation)) mount(app, operation, procedureHandler(name, operation));
    if (isDownload(operation)) mount(app, operation, downloadHandler(operation));
  }

  await app.register(async (uploads) => {
    // The body stays a stream, whatever its type.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('*', (_request, _body, done) => done(null));
    for (const operation of [...operations.values()].filter(isUpload)) {
      mount(uploads, operation, uploadHandler(operation));
    }
  });
}
