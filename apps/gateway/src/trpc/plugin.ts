import { noteFailure } from '@mailwarden/server';
import { fastifyRequestHandler } from '@trpc/server/adapters/fastify';
import type { FastifyInstance } from 'fastify';
import type { CreateContext } from '../context.ts';
import { unwrapError } from './errors.ts';
import { answerQueries, maxBatchSize, readQueries } from './queries.ts';
import { router } from './router.ts';

/** Takes JSON alone: tRPC's own plugin would let multipart bodies past the size limit. */
export async function trpcPlugin(
  app: FastifyInstance,
  { createContext }: { createContext: CreateContext },
): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, body, done) =>
    done(null, body),
  );
  app.route<{ Params: { path: string }; Querystring: Record<string, unknown> }>({
    method: ['GET', 'POST'],
    url: '/trpc/:path',
    handler(request, reply) {
      const { method, headers, params, query } = request;
      const context = createContext(request, reply);
      // Either header asks for a stream, which only the adapter writes.
      const isPlain = !headers['trpc-accept'] && !headers.accept?.includes('application/jsonl');
      const queries = method === 'GET' && isPlain && readQueries(params.path, query);
      if (queries) return answerQueries(queries, context);

      return fastifyRequestHandler({
        router,
        req: request,
        res: reply,
        path: params.path,
        maxBatchSize,
        createContext: () => context,
        onError: ({ error }) => noteFailure(reply, unwrapError(error)),
      });
    },
  });
}
