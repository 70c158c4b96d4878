import {
  ApiError,
  createInputReader,
  type Download,
  isDownload,
  isUpload,
  type Operation,
  operations,
  restPrefix,
  toRoutePath,
  type Upload,
} from '@mailwarden/contracts';
import type { FastifyInstance } from 'fastify';
import { authorize } from '../access.ts';
import type { Context, CreateContext } from '../context.ts';
import { limitClicks } from '../features/reports/limit-clicks.ts';
import { parseInput, type Run } from '../trpc/procedure.ts';
import { runs } from '../trpc/router.ts';

type Handler = (context: Context) => Promise<unknown>;

function procedureHandler(operation: Operation, run: Run): Handler {
  const readInput = createInputReader(operation);
  return (context) => run(context, readInput(context.request));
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
      // A download is audited, and must not be made merely to be thrown away.
      exposeHeadRoute: !isDownload(operation),
      handler: (request, reply) => handle(createContext(request, reply)),
    });
  }

  for (const [name, operation] of operations) {
    const run = runs.get(name);
    if (run) mount(app, operation, procedureHandler(operation, run));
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
