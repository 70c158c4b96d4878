import { randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from 'jose';

/** An OpenID Connect provider on loopback whose ID tokens hold whatever claims a test gives. */
export interface OidcStandIn {
  /** The issuer of a tenant, in the form that Microsoft Entra gives it. */
  issuerOf(tenant: string): string;
  /** Signs someone in, and returns the query string of the way back. */
  consent(authorizationUrl: string, claims: JWTPayload): Promise<string>;
  stop(): Promise<void>;
}

export async function startOidcProvider(): Promise<OidcStandIn> {
  const app = Fastify({ forceCloseConnections: true });
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const idTokens = new Map<string | null, string>();
  const issuerOf = (tenant: string): string => `${url}/${tenant}/v2.0`;

  app.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => done(null, body));
  app.get<{ Params: { tenant: string } }>(
    '/:tenant/v2.0/.well-known/openid-configuration',
    async ({ params }) => ({
      issuer: issuerOf(params.tenant),
      authorization_endpoint: `${issuerOf(params.tenant)}/authorize`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
    }),
  );
  app.get('/keys', async () => ({ keys: [await exportJWK(publicKey)] }));
  app.post('/token', async ({ body }) => ({
    token_type: 'Bearer',
    access_token: 'unused',
    id_token: idTokens.get(new URLSearchParams(String(body)).get('code')),
  }));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  return {
    issuerOf,
    async consent(authorizationUrl, claims) {
      const { origin, pathname, searchParams } = new URL(authorizationUrl);
      const { client_id: aud, nonce, state } = Object.fromEntries(searchParams);
      const iss = origin + pathname.replace('/authorize', '');
      const idToken = new SignJWT({ ...claims, iss, aud, nonce })
        .setProtectedHeader({ alg: 'RS256' })
        .setIssuedAt()
        .setExpirationTime('1h');
      const code = randomUUID();
      idTokens.set(code, await idToken.sign(privateKey));
      return `?code=${code}&state=${state}`;
    },
    stop: () => app.close(),
  };
}
