import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export const foreignCookie = 'foreign_session';
const workspaceId = 'acme';

const faults = {
  down: (response: ServerResponse) => response.destroy(),
  slow: () => {},
  nonsense: (response: ServerResponse) => response.end('<h1>Welcome to the proxy</h1>'),
  unauthorized: (response: ServerResponse) => refuse(response, 401),
};
type Fault = keyof typeof faults;

export interface Profile {
  role: string;
  licenseState: string;
  preferredLanguage: string;
  addOns: string[];
  /** Where its logout leads. By default, to the address that was asked for. */
  redirect?: string;
  /** By the last segment of a call's path, such as `session` or `addons`. */
  faults: Record<string, Fault>;
}

/** One test's user. The test may change it at any time. */
export interface Account extends Profile {
  token: string;
  /** The calls received, each as its method and URL. */
  calls: string[];
}

/** Someone else's backend, which has the three known calls and nothing more. */
export interface ForeignUpstream {
  url: string;
  createAccount(profile?: Partial<Profile>): Account;
  close(): Promise<void>;
}

function send(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function refuse(response: ServerResponse, status: number): void {
  send(response, status, { error: { code: `E${status}`, message: 'Refused', reason: '' } });
}

function bodyOf(account: Account, { pathname, searchParams }: URL): unknown {
  const { role, licenseState, preferredLanguage, addOns, redirect } = account;
  const user = { Domains: ['acme.example'], displayName: 'Ada Park', workspaceID: workspaceId };
  return {
    '/session': { ...user, role, licenseState, preferredLanguage },
    '/logout': { redirect: redirect ?? searchParams.get('redirectUri') },
    [`/settings/workspaces/${workspaceId}/addons`]: ['t2i', 'rbi'].map((name) => ({
      name,
      subscribed: addOns.includes(name),
    })),
  }[pathname];
}

function answer(account: Account, request: IncomingMessage, response: ServerResponse): void {
  const url = new URL(request.url ?? '', 'http://127.0.0.1');
  account.calls.push(`${request.method} ${request.url}`);
  const fault = account.faults[url.pathname.split('/').at(-1) ?? ''];
  const body = request.method === 'GET' && bodyOf(account, url);
  if (fault) faults[fault](response);
  else if (body) send(response, 200, body);
  else refuse(response, 404);
}

export async function startForeignUpstream(): Promise<ForeignUpstream> {
  const accountsByCookie = new Map<string | undefined, Account>();
  const server = createServer((request, response) => {
    const account = accountsByCookie.get(request.headers.cookie);
    if (account) answer(account, request, response);
    else refuse(response, 401);
  });
  // Closing an idle connection would race with the gateway's next call on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    createAccount(profile) {
      const account: Account = {
        role: 'administrator',
        licenseState: 'active',
        preferredLanguage: '',
        addOns: ['t2i', 'rbi'],
        faults: {},
        ...profile,
        token: randomUUID(),
        calls: [],
      };
      accountsByCookie.set(`${foreignCookie}=${account.token}`, account);
      return account;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
