import { makeMbox } from '@mailwarden/testing';
import { admin } from './site.ts';

/** The REST API as the first account. A refusal rejects with its status, code and reason. */
export interface Api {
  cookie: string;
  fetch(path: string, init?: RequestInit): Promise<Response>;
  call<Reply>(method: string, path: string, body?: object): Promise<Reply>;
  /** Resolves once the file is stored. */
  importMessages(messages: string[]): Promise<{ id: string }>;
}

async function readJson<Reply>(response: Response): Promise<Reply> {
  const body = await response.json();
  if (response.ok) return body as Reply;
  const { error } = body as { error: object };
  throw Object.assign(new Error(`${response.url}: ${JSON.stringify(error)}`), {
    status: response.status,
    ...error,
  });
}

export function openApi(url: string, cookie: string): Api {
  const send: Api['fetch'] = (path, init) =>
    fetch(`${url}/api/v1${path}`, { ...init, headers: { cookie, ...init?.headers } });
  return {
    cookie,
    fetch: send,
    async call(method, path, body) {
      const headers: Record<string, string> = body ? { 'content-type': 'application/json' } : {};
      return readJson(await send(path, { method, headers, body: JSON.stringify(body) }));
    },
    async importMessages(messages) {
      const body = new FormData();
      body.append('file', new Blob([makeMbox(messages)]), 'mail.mbox');
      return readJson(await send('/emails/import', { method: 'POST', body }));
    },
  };
}

export async function signInToApi(url: string): Promise<Api> {
  const response = await openApi(url, '').fetch('/session/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(admin),
  });
  await readJson(response);
  return openApi(url, response.headers.get('set-cookie')?.split(';')[0] ?? '');
}
