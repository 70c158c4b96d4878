import { issueToken } from '../token.ts';
import type { JsonSchema, OperationObject, ResponseObject } from './types.ts';

const form: JsonSchema = {
  type: 'object',
  properties: {
    grant_type: { type: 'string', const: 'client_credentials' },
    client_id: { type: 'string', description: 'Or the user name of HTTP Basic.' },
    client_secret: { type: 'string', description: 'Or the password of HTTP Basic.' },
    scope: { type: 'string', description: 'Ignored: the credential’s role decides.' },
  },
  required: ['grant_type'],
};

const token: JsonSchema = {
  type: 'object',
  properties: {
    access_token: { type: 'string', description: 'Send it as `Authorization: Bearer …`.' },
    token_type: { type: 'string', const: 'Bearer' },
    expires_in: { type: 'integer', description: 'In seconds.' },
  },
  required: ['access_token', 'token_type', 'expires_in'],
};

function refusal(...errors: string[]): ResponseObject {
  const schema: JsonSchema = {
    type: 'object',
    properties: { error: { type: 'string', enum: errors }, error_description: { type: 'string' } },
    required: ['error'],
  };
  return { description: errors.join(', '), content: { 'application/json': { schema } } };
}

/** The token endpoint follows RFC 6749, so it is described here and not derived from the contract. */
export const tokenEndpoint: OperationObject = {
  operationId: 'oauth2.token',
  tags: ['oauth2'],
  summary: issueToken.summary,
  description: 'The client credentials grant of RFC 6749. Needs no session.',
  security: [],
  requestBody: {
    required: true,
    content: { 'application/x-www-form-urlencoded': { schema: form } },
  },
  responses: {
    200: { description: 'Success', content: { 'application/json': { schema: token } } },
    400: refusal('invalid_request', 'unsupported_grant_type'),
    401: refusal('invalid_client'),
    429: refusal('temporarily_unavailable'),
    '5XX': refusal('temporarily_unavailable'),
  },
  'x-access': { roles: 'anyone' },
  'x-error-codes': [],
};
