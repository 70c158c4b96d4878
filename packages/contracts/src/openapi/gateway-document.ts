import { operations } from '../contract.ts';
import { restPrefix } from '../http-binding.ts';
import { tokenPath } from '../token.ts';
import { assembleDocument, defaultCookieName } from './assemble.ts';
import { accessOf, gatewayErrorCodes } from './error-codes.ts';
import { tokenEndpoint } from './token-endpoint.ts';
import type { OpenApiDocument } from './types.ts';

/** What differs from one deployment to the next. */
export interface Deployment {
  publicUrl?: string;
  cookieName?: string;
}

/** Everything that an integrator can call. */
export function gatewayDocument(deployment: Deployment = {}): OpenApiDocument {
  const { publicUrl, cookieName = defaultCookieName } = deployment;
  const origin = publicUrl ? new URL(publicUrl).origin : '';
  return assembleDocument({
    title: 'Mailwarden API',
    paragraphs: [
      'Everything that the console does. An operation whose `x-kind` is `query` or `mutation` is also a tRPC procedure, at `/trpc/<operationId>`.',
      'A token acts under the same roles, flags and add-ons as a person: `x-access` gives those of each operation, and `x-error-codes` its errors. 401 means only that there is no valid session or token.',
      'To read a whole log, call its `tail` without `after`, and then with each `cursor` that it answers. A later release may add fields, values and error codes.',
    ],
    servers: [{ url: origin || '/', description: 'The gateway' }],
    prefix: restPrefix,
    replySide: 'output',
    operations: [...operations].map(([name, operation]) => ({
      name,
      operation,
      access: accessOf(operation),
      errorCodes: gatewayErrorCodes(operation),
    })),
    otherPaths: { [tokenPath]: { post: tokenEndpoint } },
    tokenScheme: {
      type: 'oauth2',
      flows: { clientCredentials: { tokenUrl: origin + tokenPath, scopes: {} } },
    },
    cookieName,
  });
}
