import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import { createHttpServer, type HttpServerOptions } from '@mailwarden/server';
import type { FastifyInstance } from 'fastify';
import { type Authenticate, mountRoute, type Route } from './route.ts';

interface ApiServerOptions extends Omit<HttpServerOptions, 'trustProxy'> {
  routes: Route[];
  authenticate: Authenticate;
}

export async function createApiServer(options: ApiServerOptions): Promise<FastifyInstance> {
  // The one peer is the gateway, which says whose request it relays.
  const app = createHttpServer({ ...options, trustProxy: (_, hop) => hop === 0 });
  await app.register(cookie);
  await app.register(multipart);

  for (const route of options.routes) mountRoute(app, route, options.authenticate);
  return app;
}
