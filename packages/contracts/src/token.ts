import { z } from 'zod';
import { mutation } from './operation.ts';

/** The gateway's OAuth 2 endpoint for client credentials. It lies outside the REST prefix. */
export const tokenPath = '/oauth2/v2/token';

/** The upstream call behind `tokenPath`. The gateway translates its reply and errors to RFC 6749. */
export const issueToken = mutation({
  summary: 'Exchange a client id and secret for a bearer token',
  permission: 'public',
  method: 'POST',
  path: '/tokens',
  input: z.object({ clientId: z.string().max(200), clientSecret: z.string().max(200) }),
  output: z.object({ accessToken: z.string(), expiresInSeconds: z.int() }),
  errors: ['INVALID_CLIENT'],
});
