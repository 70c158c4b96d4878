import { unescape as percentDecode } from 'node:querystring';
import formBody from '@fastify/formbody';
import { ApiError, type InputOf, issueToken, tokenPath } from '@mailwarden/contracts';
import { noteFailure } from '@mailwarden/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { CreateContext } from '../../context.ts';

const maxFormBytes = 4096;

/** A `scope` is ignored: the credential's role says what its tokens may do. */
const form = z.object({
  grant_type: z.string(),
  client_id: z.string().optional(),
  client_secret: z.string().optional(),
});

function readBasic(authorization = ''): string[] | undefined {
  const encoded = /^Basic +(\S+)$/i.exec(authorization)?.[1];
  return encoded
    ? Buffer.from(encoded, 'base64').toString().split(':').map(percentDecode)
    : undefined;
}

function readClient(
  { headers }: FastifyRequest,
  fields: z.infer<typeof form>,
): InputOf<typeof issueToken> {
  const [clientId, clientSecret] = readBasic(headers.authorization) ?? [
    fields.client_id,
    fields.client_secret,
  ];
  const client = issueToken.input.safeParse({ clientId, clientSecret });
  if (!client.success) throw new ApiError('INVALID_CLIENT');
  return client.data;
}

/** OAuth 2 libraries read errors in the form of RFC 6749, section 5.2, and not in ours. */
function sendOAuthError(
  thrown: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const failure = ApiError.from(thrown);
  noteFailure(reply, failure);
  const { code, status, message, reason } = failure;
  const description = { error_description: reason ? `${message}: ${reason}` : message };
  if (code === 'INVALID_CLIENT') {
    if (request.headers.authorization) reply.header('www-authenticate', 'Basic realm="mailwarden"');
    return reply.status(401).send({ error: 'invalid_client', ...description });
  }
  const error = status >= 429 ? 'temporarily_unavailable' : 'invalid_request';
  return reply.status(status).send({ error, ...description });
}

/** The OAuth 2 endpoint at which a credential gets its token. */
export async function tokenPlugin(
  app: FastifyInstance,
  { createContext }: { createContext: CreateContext },
): Promise<void> {
  await app.register(formBody);
  app.setErrorHandler(sendOAuthError);

  app.post(tokenPath, { bodyLimit: maxFormBytes }, async (request, reply) => {
    const fields = form.safeParse(request.body ?? {});
    if (!fields.success) throw ApiError.invalidInput(fields.error);
    if (fields.data.grant_type !== 'client_credentials') {
      return reply
        .status(400)
        .send({ error: 'unsupported_grant_type', error_description: 'Use client_credentials' });
    }

    const { upstream } = createContext(request, reply);
    const token = await upstream.call(issueToken, readClient(request, fields.data));
    return {
      access_token: token.accessToken,
      token_type: 'Bearer',
      expires_in: token.expiresInSeconds,
    };
  });
}
