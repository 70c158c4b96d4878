import {
  ApiError,
  type InputOf,
  type issueToken,
  type Operation,
  type OutputOf,
  upstreamContract,
} from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { Jobs } from '../../../platform/jobs.ts';
import { hashToken, newToken } from '../../../platform/tokens.ts';
import { admits } from '../stores/credential-status.ts';
import type { StoredCredential } from '../stores/credential-store.ts';
import { findAdmitted, toActor } from '../stores/token-actor.ts';
import * as store from '../stores/token-store.ts';

export interface Tokens {
  issue(client: InputOf<typeof issueToken>): Promise<OutputOf<typeof issueToken>>;
  /** Counts the call, and refuses it past the credential's rate limit. */
  authenticate(token: string, ip: string | null, operation: Operation): Promise<Actor | null>;
}

interface Dependencies {
  db: Db;
  jobs: Jobs;
  callsPerMinute: number;
}

const tokenPrefix = 'mwt_';
const lifetimeSeconds = 3600;

/** The gateway may make both look-ups before any call, so they have a separate allowance. */
const lookUps: Operation[] = [upstreamContract.session, upstreamContract.addOns];

/** Ignores a token without our prefix: a sign-on proxy may add its own to a browser's requests. */
export function readBearerToken(authorization = ''): string | undefined {
  const [scheme, token] = authorization.split(/ +/);
  return scheme?.toLowerCase() === 'bearer' && token?.startsWith(tokenPrefix) ? token : undefined;
}

export function createTokens({ db, jobs, callsPerMinute }: Dependencies): Tokens {
  jobs.schedule('token-purge', '0 * * * *', () => store.deleteExpiredTokens(db));

  async function count({ id, callsUntil }: StoredCredential, tally: store.Tally): Promise<void> {
    const most = callsPerMinute * (tally === 'lookUps' ? lookUps.length : 1);
    if (await store.countOne(db, id, tally, most)) return;
    const retryAfterSeconds = Math.max(1, Math.ceil((callsUntil.getTime() - Date.now()) / 1000));
    throw new ApiError('RATE_LIMITED', `${callsPerMinute} calls a minute`, { retryAfterSeconds });
  }

  return {
    async issue({ clientId, clientSecret }) {
      const secretHash = hashToken(clientSecret.trim());
      const credential = await store.findClient(db, clientId.trim());
      if (!credential || !admits(credential, secretHash)) throw new ApiError('INVALID_CLIENT');
      await count(credential, 'calls');

      const accessToken = tokenPrefix + newToken();
      await store.insertToken(db, {
        tokenHash: hashToken(accessToken),
        credentialId: credential.id,
        secretHash,
        expiresAt: new Date(Date.now() + lifetimeSeconds * 1000),
      });
      return { accessToken, expiresInSeconds: lifetimeSeconds };
    },

    async authenticate(token, ip, operation) {
      const tokenHash = hashToken(token);
      const holder = await findAdmitted(db, tokenHash);
      if (!holder) return null;
      await count(holder, lookUps.includes(operation) ? 'lookUps' : 'calls');
      return toActor(holder, tokenHash, ip);
    },
  };
}
