import { z } from 'zod';
import { tokenPath } from '../token.ts';
import { MailwardenError } from './error.ts';
import type { Send } from './send.ts';

export interface ClientCredentials {
  clientId: string;
  clientSecret: string;
}

interface Token {
  value: string;
  renewAt: number;
}

const tokenReply = z.object({ access_token: z.string(), expires_in: z.number() });
const renewEarlySeconds = 60;

async function fetchToken(send: Send, url: string, client: ClientCredentials): Promise<Token> {
  const body = new URLSearchParams({
    grant_type: 'client_credentials',
    client_id: client.clientId,
    client_secret: client.clientSecret,
  });
  const response = await send(url + tokenPath, { method: 'POST', body });
  const reply = tokenReply.safeParse(await response.json().catch(() => null)).data;
  if (!reply) throw new MailwardenError({ code: 'UNEXPECTED_REPLY', message: 'Expected a token' });
  const seconds = Math.max(reply.expires_in - renewEarlySeconds, reply.expires_in / 2);
  return { value: reply.access_token, renewAt: Date.now() + seconds * 1000 };
}

export function withToken(send: Send, token: string): Send {
  return (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set('authorization', `Bearer ${token}`);
    return send(url, { ...init, headers });
  };
}

/** Fetches a token when one is needed. Calls that need one at the same time share the request. */
export function withCredentials(send: Send, gatewayUrl: string, client: ClientCredentials): Send {
  let current: Token | undefined;
  let renewal: Promise<Token> | undefined;

  async function usableToken(): Promise<Token> {
    if (current && Date.now() < current.renewAt) return current;
    renewal ??= fetchToken(send, gatewayUrl, client)
      .then((token) => {
        current = token;
        return token;
      })
      .finally(() => {
        renewal = undefined;
      });
    return renewal;
  }

  return async (url, init) => {
    const token = await usableToken();
    try {
      return await withToken(send, token.value)(url, init);
    } catch (error) {
      if (!(error instanceof MailwardenError && error.status === 401)) throw error;
      // The token has ended early. Another call may have replaced it already.
      if (current === token) current = undefined;
      return withToken(send, (await usableToken()).value)(url, init);
    }
  };
}
