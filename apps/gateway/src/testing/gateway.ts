import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createLogger, type Environment } from '@mailwarden/server';
import { onTestFinished } from 'vitest';
import { startGateway } from '../index.ts';

export type Answer = (request: IncomingMessage, response: ServerResponse) => void;

export const answerJson =
  (status: number, body: unknown): Answer =>
  (_, response) => {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  };

export interface TestGateway {
  url: string;
  /** What the upstream says of the cookie `mailwarden_session=valid`. */
  user: { role: string; addOns: string[] };
  /** The upstream's answers, by path. It starts with the three known calls alone. */
  answers: Map<string, Answer>;
  /** Each request that reached the upstream. */
  calls: IncomingMessage[];
  logs: string[];
  /** With the valid cookie, unless `headers` replaces it. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
  stopUpstream(): void;
}

function knownCalls(user: TestGateway['user']): Map<string, Answer> {
  const session = (): object => ({
    Domains: ['company.example'],
    displayName: 'Tester',
    workspaceID: 'w1',
    preferredLanguage: 'fr',
    role: user.role,
    licenseState: 'active',
  });
  const addOns = (): object => user.addOns.map((name) => ({ name, subscribed: true }));
  const signedIn =
    (body: () => object): Answer =>
    (request, response) => {
      const isValid = request.headers.cookie === 'mailwarden_session=valid';
      answerJson(isValid ? 200 : 401, isValid ? body() : {})(request, response);
    };
  return new Map([
    ['/session', signedIn(session)],
    ['/settings/workspaces/w1/addons', signedIn(addOns)],
    ['/logout', answerJson(200, { redirect: '/login' })],
  ]);
}

/** A real gateway, in front of an upstream that the test scripts. Both stop with the test. */
export async function startTestGateway(
  environment: Environment = {},
  consoleFolder?: string,
): Promise<TestGateway> {
  const user = { role: 'administrator', addOns: ['t2i', 'rbi'] };
  const answers = knownCalls(user);
  const calls: IncomingMessage[] = [];
  const logs: string[] = [];

  const upstream = createServer((request, response) => {
    calls.push(request);
    const path = request.url?.replace(/^\/base|\?.*/g, '') ?? '';
    (answers.get(path) ?? answerJson(404, {}))(request, response);
  }).listen(0, '127.0.0.1');
  await once(upstream, 'listening');
  const stopUpstream = (): void => upstream.close().closeAllConnections();

  const { port } = upstream.address() as AddressInfo;
  const { url, close } = await startGateway({
    environment: { API_URL: `http://127.0.0.1:${port}/base/`, ...environment },
    address: { host: '127.0.0.1', port: 0 },
    logger: createLogger('debug', { write: (line) => logs.push(line) }),
    consoleFolder,
  });
  onTestFinished(() => close().finally(stopUpstream));

  const send: TestGateway['fetch'] = (path, init) =>
    fetch(url + path, {
      ...init,
      headers: { cookie: 'mailwarden_session=valid', ...init?.headers },
    });
  return { url, user, answers, calls, logs, fetch: send, stopUpstream };
}
