import { followLink } from '../click.ts';
import { operations } from '../contract.ts';
import type { Operation } from '../operation.ts';
import { issueToken } from '../token.ts';
import { upstreamContract } from '../upstream.ts';
import { assembleDocument, defaultCookieName } from './assemble.ts';
import { accessOf, upstreamErrorCodes } from './error-codes.ts';
import type { OpenApiDocument } from './types.ts';

/** The gateway answers these itself, from the three calls of `upstreamContract`. */
const answeredByGateway = ['session.get', 'session.logout', 'addOns.list'];

function listCalls(): [string, Operation][] {
  const own = Object.entries({ ...upstreamContract, issueToken, followLink });
  return [
    ...own.map(([name, operation]): [string, Operation] => [`upstream.${name}`, operation]),
    ...[...operations].filter(([name]) => !answeredByGateway.includes(name)),
  ];
}

/** Everything that the gateway asks of `API_URL`, for whoever brings their own backend. */
export function upstreamDocument({ cookieName = defaultCookieName } = {}): OpenApiDocument {
  return assembleDocument({
    title: 'Mailwarden upstream API',
    paragraphs: [
      'Every call that the gateway makes to `API_URL`. Only `upstream.session`, `upstream.addOns` and `upstream.logout` are needed: for any other that answers 404, 405 or 501, the gateway answers UPSTREAM_UNSUPPORTED.',
      'The gateway passes on the caller’s session cookie or bearer token, with `Accept-Language`, `X-Forwarded-For` and `X-Request-Id`, and passes back a `Set-Cookie` for the session. It has checked flags, role and add-on. The upstream takes the workspace from the session, and checks role, add-on and the limits of a token itself.',
      'Of an error, the gateway reads `code` and `reason`, if the status is the code’s own. A bare 401 or 403 will do too.',
    ],
    servers: [{ url: '/', description: '`API_URL`' }],
    prefix: '',
    // The gateway parses each reply, and fills in the fields that have a default.
    replySide: 'input',
    operations: listCalls().map(([name, operation]) => {
      // Flags belong to the gateway's deployment.
      const { flags: _, ...access } = accessOf(operation);
      return { name, operation, access, errorCodes: upstreamErrorCodes(operation) };
    }),
    tokenScheme: { type: 'http', scheme: 'bearer', description: 'From `upstream.issueToken`.' },
    cookieName,
  });
}
