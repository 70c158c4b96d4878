import { createHash, randomBytes } from 'node:crypto';
import { ApiError, newSessionMarker, type SessionMarker } from '@mailwarden/contracts';
import type { Language } from '@mailwarden/validation';
import type { Actor } from '../../platform/actor.ts';
import { recordEvent } from '../../platform/audit.ts';
import { type Db, inTransaction } from '../../platform/database/database.ts';
import type { Jobs } from '../../platform/jobs.ts';
import { findUser } from './account-store.ts';
import { verifyPassword } from './passwords.ts';
import * as store from './store.ts';
import { admitAttempt, forgiveAttempt } from './throttle.ts';
import { deleteExpiredAttempts } from './throttle-store.ts';

const minute = 60_000;
const idleLimitMs = 12 * 60 * minute;
export const sessionLifetimeMs = 7 * 24 * 60 * minute;

interface SignIn {
  email: string;
  password: string;
  ip: string | null;
  language: Language;
}

export interface Sessions {
  signIn(attempt: SignIn): Promise<{ token: string; marker: SessionMarker }>;
  authenticate(token: string | undefined, ip: string | null): Promise<Actor | null>;
  refresh(actor: Actor): Promise<SessionMarker>;
  signOut(token: string | undefined, ip: string | null): Promise<void>;
}

const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');
const idleDeadline = (): Date => new Date(Date.now() + idleLimitMs);

export function createSessions({ db, jobs }: { db: Db; jobs: Jobs }): Sessions {
  jobs.schedule('session-purge', '0 * * * *', async () => {
    await store.deleteExpiredSessions(db);
    await deleteExpiredAttempts(db);
  });

  async function authenticate(token: string | undefined, ip: string | null): Promise<Actor | null> {
    const found = token ? await store.findActor(db, hashToken(token)) : null;
    return found && { ...found, ip };
  }

  return {
    authenticate,

    async signIn({ email, password, ip, language }) {
      await admitAttempt(db, email, ip);
      const user = await findUser(db, email);
      const isRight = await verifyPassword(password, user?.passwordHash);
      if (!user) throw new ApiError('INVALID_CREDENTIALS');

      const workspaceId = user.landingWorkspaceId;
      if (!isRight) {
        await recordEvent(db, { workspaceId, email, ip }, 'session.signInFailed');
        throw new ApiError('INVALID_CREDENTIALS');
      }

      const token = randomBytes(32).toString('base64url');
      await inTransaction(db, async (tx) => {
        await forgiveAttempt(tx, email, ip);
        await store.insertSession(tx, {
          tokenHash: hashToken(token),
          userId: user.id,
          workspaceId,
          language,
          expiresAt: idleDeadline(),
        });
        await recordEvent(tx, { workspaceId, email, ip }, 'session.signedIn');
      });
      return { token, marker: newSessionMarker() };
    },

    async refresh({ tokenHash }) {
      await store.extendSession(db, tokenHash, idleDeadline(), sessionLifetimeMs);
      return newSessionMarker();
    },

    async signOut(token, ip) {
      const actor = await authenticate(token, ip);
      if (!actor) return;
      await inTransaction(db, async (tx) => {
        await store.deleteSession(tx, actor.tokenHash);
        await recordEvent(tx, actor, 'session.signedOut');
      });
    },
  };
}
