import { findFreePort } from '@mailwarden/testing';
import { createEmulator } from 'emulate';
import { decodeJwt } from 'jose';

interface Account {
  email: string;
  name?: string;
  /** By default the address's domain. Empty for a personal account. */
  hd?: string;
  email_verified?: boolean;
}

/** Google's OpenID Connect flow, as the `emulate` package serves it on loopback. */
export interface SignInEmulator {
  issuer: string;
  /** Picks an account on the consent page, and answers the query string of the way back. */
  consent(authorizationUrl: string, email: string): Promise<string>;
  /** The emulator makes these up, and Google's directory knows people by the same ids. */
  subjectOf(email: string): Promise<string>;
  stop(): Promise<void>;
}

export const oauthClient = { clientId: 'mailwarden', clientSecret: 'client secret of the tests' };

export async function startSignInEmulator(users: Account[], site: string): Promise<SignInEmulator> {
  const port = await findFreePort();
  const issuer = `http://127.0.0.1:${port}`;
  const redirectUri = `${site}/authorizing`;
  const client = { client_id: oauthClient.clientId, client_secret: oauthClient.clientSecret };
  const seed = { google: { users, oauth_clients: [{ ...client, redirect_uris: [redirectUri] }] } };
  const emulator = await createEmulator({ service: 'google', port, baseUrl: issuer, seed });

  const post = (path: string, form: Record<string, string>): Promise<Response> =>
    fetch(issuer + path, { method: 'POST', body: new URLSearchParams(form), redirect: 'manual' });

  async function consent(authorizationUrl: string, email: string): Promise<string> {
    const asked = Object.fromEntries(new URL(authorizationUrl).searchParams);
    const { headers } = await post('/o/oauth2/v2/auth/callback', { ...asked, email });
    return new URL(headers.get('location') ?? '').search;
  }

  return {
    issuer,
    consent,
    async subjectOf(email) {
      const search = await consent(`${issuer}?redirect_uri=${redirectUri}`, email);
      const code = new URLSearchParams(search).get('code') ?? '';
      const reply = await post('/oauth2/token', {
        ...client,
        code,
        grant_type: 'authorization_code',
      });
      return String(decodeJwt(((await reply.json()) as { id_token: string }).id_token).sub);
    },
    stop: () => emulator.close(),
  };
}
