import { openApiPaths } from '@mailwarden/contracts';
import { gatewayDocument, upstreamDocument } from '@mailwarden/contracts/openapi';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings.ts';

/** Serves both OpenAPI documents without a session. Each is built on first request, to keep start-up fast. */
export async function openApiPlugin(
  app: FastifyInstance,
  { settings }: { settings: Settings },
): Promise<void> {
  const deployment = { publicUrl: settings.PUBLIC_URL, cookieName: settings.SESSION_COOKIE };
  for (const [path, build] of [
    [openApiPaths.gateway, gatewayDocument],
    [openApiPaths.upstream, upstreamDocument],
  ] as const) {
    let json: string | undefined;
    app.get(path, async (_, reply) => {
      json ??= JSON.stringify(build(deployment));
      return reply.type('application/json').send(json);
    });
  }
}
