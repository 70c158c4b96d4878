import type { FastifyReply, FastifyRequest } from 'fastify';

export interface SessionCookie {
  read(request: FastifyRequest): string | undefined;
  set(reply: FastifyReply, token: string, maxAgeMs: number): void;
  clear(reply: FastifyReply): void;
}

export function createSessionCookie(name: string, publicUrl: string | undefined): SessionCookie {
  const secure = publicUrl?.startsWith('https:') ?? false;
  // Lax, so that a link to a message in a ticket or a chat opens signed in.
  const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  return {
    read: (request) => request.cookies[name],
    set: (reply, token, maxAgeMs) =>
      void reply.setCookie(name, token, { ...attributes, maxAge: maxAgeMs / 1000 }),
    clear: (reply) => void reply.clearCookie(name, attributes),
  };
}
