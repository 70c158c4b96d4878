import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import { ApiError } from '@mailwarden/contracts';
import type { FastifyInstance } from 'fastify';
import { createPageRenderer, type PageOptions } from './page.ts';

/** An unknown path under these prefixes gets a 404, because its caller does not expect HTML. */
const notPages = /^\/(api|trpc|oauth2|assets)\//;

/** Serves the built console: its precompressed files, and its HTML page on any other path. */
export async function consolePlugin(
  app: FastifyInstance,
  { folder, ...page }: { folder: string } & PageOptions,
): Promise<void> {
  const renderPage = createPageRenderer(await readFile(join(folder, 'index.html'), 'utf8'), page);
  const hashedFiles = join(folder, 'assets') + sep;

  await app.register(fastifyStatic, {
    root: folder,
    wildcard: false,
    index: false,
    globIgnore: ['index.html', '**/*.{br,gz}'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isHashed = path.startsWith(hashedFiles);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      reply.header('vary', 'accept-encoding');
    },
  });

  app.get('/*', async (request, reply) => {
    if (notPages.test(request.url)) throw new ApiError('NOT_FOUND', 'route');
    const { html, contentSecurityPolicy } = renderPage();
    reply.header('content-security-policy', contentSecurityPolicy).type('text/html; charset=utf-8');
    return html;
  });
}
