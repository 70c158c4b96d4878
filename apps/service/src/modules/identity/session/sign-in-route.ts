import {
  type InputOf,
  newSessionMarker,
  type Operation,
  type OutputOf,
  type sessionMarkerSchema,
} from '@mailwarden/contracts';
import { chooseLanguage } from '@mailwarden/validation';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Route, route } from '../../../platform/http/route.ts';
import type { SessionCookie } from '../../../platform/http/session-cookie.ts';
import { type ClientInfo, sessionLifetimeMs } from './open-session.ts';

type SignIn<Op extends Operation> = (
  input: InputOf<Op>,
  clientInfo: ClientInfo,
  http: { request: FastifyRequest; reply: FastifyReply },
) => Promise<string>;

/**
 * The route of any way of signing in: puts the token in the cookie, and returns the session marker.
 */
export function signInRoute<Op extends Operation & { output: typeof sessionMarkerSchema }>(
  operation: Op,
  cookie: SessionCookie,
  signIn: SignIn<Op>,
): Route {
  return route(operation, async ({ input, ip, request, reply }) => {
    const language = chooseLanguage(request.headers['accept-language']);
    const token = await signIn(input, { ip, language }, { request, reply });
    cookie.set(reply, token, sessionLifetimeMs);
    return newSessionMarker() as OutputOf<Op>;
  });
}
