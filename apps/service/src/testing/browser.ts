import { randomInt } from 'node:crypto';
import { type Client, createClient } from './client.ts';

/** A client that keeps the cookies that it is given, from an address of its own. */
export function createBrowser(url: () => string): Client {
  const jar = new Map<string, string>();
  const client = createClient(url, { 'x-forwarded-for': `2001:db8::${randomInt(9999)}` });
  const send = client.fetch;
  client.fetch = async (path, init) => {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const response = await send(path, { ...init, headers: { ...init?.headers, cookie } });
    for (const line of response.headers.getSetCookie()) {
      const [name = '', value = ''] = line.split(/[=;]/);
      jar.set(name, value);
    }
    return response;
  };
  return client;
}
