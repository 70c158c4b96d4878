import { openApiPaths } from '@mailwarden/contracts';
import { gatewayDocument, upstreamDocument } from '@mailwarden/contracts/openapi';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings.ts';

/** Both documents, for anyone. Each is written when it is first asked for, which spares the start. */
export async function openApiPlugin(
  app: FastifyInstance,
  { settings }: { settings: Settings },
): Promise<void> {
  const deployment = { publicUrl: settings.PUBLIC_URL, cookieName: settings.SESSION_COOKIE };
  for (const [path, write] of [
    [openApiPaths.gateway, gatewayDocument],
    [openApiPaths.upstream, upstreamDocument],
  ] as const) {
    let json: string | undefined;
    app.get(path, async (_, reply) => {
      json ??= JSON.stringify(write(deployment));
      return reply.type('application/json').send(json);
    });
  }
}
