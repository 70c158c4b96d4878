import formBody from '@fastify/formbody';
import rateLimit from '@fastify/rate-limit';
import { ApiError, clickPath, followLink, type InputOf } from '@mailwarden/contracts';
import { formSuffix } from '@mailwarden/domain';
import { noteFailure } from '@mailwarden/server';
import { chooseLanguage, languages } from '@mailwarden/validation';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { CreateContext } from '../../context.ts';
import { renderPage, type Shown } from './page.ts';
import { contentSecurityPolicy } from './styles.ts';

interface Options {
  createContext: CreateContext;
  /** From one address. */
  clicksPerMinute: number;
}

type ClickRequest = FastifyRequest<{
  Params: { '*': string };
  Body: Record<string, unknown> | undefined;
}>;

const maxFormBytes = 1024;

async function show(
  reply: FastifyReply,
  status: number,
  shown: Shown,
  // Not the page's own address, since a POST to that would drop the browser's copy of it.
  action = '?pressed',
): Promise<FastifyReply> {
  const accepted = reply.request.headers['accept-language']?.split(/,\s*/) ?? [];
  const language = chooseLanguage(
    accepted.find((tag) => languages.some((known) => tag.startsWith(known))),
  );
  // The Back button then shows the browser's copy, which is no click. Following the link asks anew.
  if ('url' in shown) reply.header('cache-control', 'private, max-age=0');
  return reply
    .status(status)
    .headers({ 'content-security-policy': contentSecurityPolicy, 'x-robots-tag': 'noindex' })
    .type('text/html; charset=utf-8')
    .send(await renderPage(shown, language, action));
}

function showFailure(
  thrown: FastifyError,
  _request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  if (thrown.statusCode === 429) return show(reply, 429, { kind: 'unavailable' });
  const error = ApiError.from(thrown);
  noteFailure(reply, error);
  return error.status < 500
    ? show(reply, 400, { kind: 'damaged' })
    : show(reply, 503, { kind: 'unavailable' });
}

function statusOf({ kind }: Shown): number {
  return kind === 'blocked' ? 403 : 200;
}

function readClick({ method, params, body }: ClickRequest): InputOf<typeof followLink> {
  const pressed = method === 'POST' ? body : { step: 'open' };
  // Some clients take the Japanese text that follows a link for a part of it.
  const [token] = params['*'].split(/\P{ASCII}/u, 1);
  const input = followLink.input.safeParse({ ...pressed, token });
  if (!input.success) throw new ApiError('URL_NOT_DECODABLE');
  return input.data;
}

/** A form in a message. Its fields are never read: the browser is told to take them to the target. */
async function formRoute(app: FastifyInstance, { createContext }: Options): Promise<void> {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _fields, done) => done(null));
  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: `${clickPath}:token${formSuffix}`,
    exposeHeadRoute: false,
    async handler(request, reply) {
      const { token } = request.params;
      const answer = await createContext(request, reply).upstream.call(followLink, {
        token,
        step: 'open',
      });
      if ('page' in answer) return show(reply, statusOf(answer.page), answer.page, `../${token}`);
      if (request.method === 'POST') return reply.redirect(answer.redirect, 307);
      const target = new URL(answer.redirect);
      target.search = new URL(request.url, target).search;
      return reply.redirect(target.href, 302);
    },
  });
}

/** Where rewritten links lead. It needs no session, and no flag switches it off. */
export async function clickPlugin(app: FastifyInstance, options: Options): Promise<void> {
  const { createContext, clicksPerMinute } = options;
  await app.register(rateLimit, { max: clicksPerMinute, timeWindow: 60_000 });
  app.setErrorHandler(showFailure);
  await app.register(formRoute, options);
  app.removeAllContentTypeParsers();
  await app.register(formBody, { bodyLimit: maxFormBytes });

  app.route({
    method: ['GET', 'HEAD', 'POST'],
    url: `${clickPath}*`,
    async handler(request: ClickRequest, reply) {
      // Scanners and previews ask this way. It is no click, and tells them nothing.
      if (request.method === 'HEAD') return reply.status(200).send();
      const answer = await createContext(request, reply).upstream.call(
        followLink,
        readClick(request),
      );
      if ('redirect' in answer)
        return reply.redirect(answer.redirect, request.method === 'GET' ? 302 : 303);
      return show(reply, statusOf(answer.page), answer.page);
    },
  });
}
