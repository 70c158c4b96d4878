import { newSessionMarker, type SessionMarker } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Jobs } from '../../../platform/jobs.ts';
import { hashToken } from '../../../platform/tokens.ts';
import * as store from '../stores/session-store.ts';
import { type ClientInfo, idleDeadline, openSession, sessionLifetimeMs } from './open-session.ts';
import type { Attempt, PasswordCheck } from './password-check.ts';
import { deleteExpiredAttempts } from './throttle-store.ts';

export interface Sessions {
  /** Returns the session's token. */
  signIn(attempt: Attempt & ClientInfo): Promise<string>;
  authenticate(token: string | undefined, ip: string | null): Promise<Actor | null>;
  refresh(actor: Actor): Promise<SessionMarker>;
  signOut(token: string | undefined, ip: string | null): Promise<void>;
}

interface Dependencies {
  db: Db;
  jobs: Jobs;
  passwordCheck: PasswordCheck;
}

export function createSessions({ db, jobs, passwordCheck }: Dependencies): Sessions {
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

    async signIn(attempt) {
      const user = await passwordCheck.verify(attempt);
      return openSession(db, user, [user.landingWorkspaceId], attempt);
    },

    async refresh({ tokenHash }) {
      await store.extendSession(db, tokenHash, idleDeadline(), sessionLifetimeMs);
      return newSessionMarker();
    },

    async signOut(token, ip) {
      if (!token) return;
      const actor = await authenticate(token, ip);
      await inTransaction(db, async (tx) => {
        // Delete even without an actor: the session would work again if its workspace reopened.
        await store.deleteSession(tx, hashToken(token));
        if (actor) await recordEvent(tx, actor, 'session.signedOut');
      });
    },
  };
}
