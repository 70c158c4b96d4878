import { ApiError } from '@mailwarden/contracts';
import { recordEvent } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { Secrets } from '../../../platform/secrets.ts';
import {
  listLocalUsers,
  spendRecoveryCode,
  spendTotpStep,
  type User,
} from '../stores/account-store.ts';
import { verifyPassword } from './passwords.ts';
import { admitAttempt, forgiveAttempt } from './throttle.ts';
import { hashRecoveryCode, isTotpCode, seedPurpose, stepOf } from './totp.ts';

export interface Attempt {
  email: string;
  password: string;
  code?: string;
  ip: string | null;
  /** Tries only this account, of those that have the address. */
  userId?: string;
}

/** Every check of a local account's password is throttled, and every failure is audited. */
export interface PasswordCheck {
  /** Checks the password, and the code if the account has two-step verification. */
  verify(attempt: Attempt): Promise<User>;
  /** Checks only the password, for someone who is already signed in. */
  confirmPassword(attempt: Attempt): Promise<User>;
  /**
   * Finds the account among `users` that already has a password which someone is choosing. Choosing
   * a password tests it against those accounts, so it is throttled and audited as a wrong guess is.
   */
  findHolder(users: User[], attempt: Attempt): Promise<User | undefined>;
}

async function findByPassword(users: User[], password: string): Promise<User | undefined> {
  if (users.length === 0) await verifyPassword(password, undefined);
  for (const user of users) {
    if (await verifyPassword(password, user.passwordHash ?? undefined)) return user;
  }
  return undefined;
}

export function createPasswordCheck({ db, secrets }: { db: Db; secrets: Secrets }): PasswordCheck {
  async function refuse(
    users: User[],
    ip: string | null,
    code: 'INVALID_CREDENTIALS' | 'WRONG_CODE',
  ): Promise<never> {
    // With several accounts, the IP address may be that of another workspace's member.
    const shownIp = users.length === 1 ? ip : null;
    for (const { landingWorkspaceId: workspaceId, email } of users) {
      const details = code === 'WRONG_CODE' ? { code } : {};
      await recordEvent(db, { workspaceId, email, ip: shownIp }, 'session.signInFailed', details);
    }
    throw new ApiError(code);
  }

  async function checkPassword({ email, password, ip, userId }: Attempt): Promise<User> {
    await admitAttempt(db, email, ip);
    const users = (await listLocalUsers(db, email)).filter(({ id }) => !userId || id === userId);
    return (await findByPassword(users, password)) ?? refuse(users, ip, 'INVALID_CREDENTIALS');
  }

  async function spendCode({ id, totpSeed }: User, code: string): Promise<boolean> {
    if (!totpSeed || !isTotpCode(code)) return spendRecoveryCode(db, id, hashRecoveryCode(code));
    const step = stepOf(code, secrets.open(totpSeed, seedPurpose(id)));
    return step !== null && spendTotpStep(db, id, step);
  }

  return {
    async verify(attempt) {
      const { email, code, ip } = attempt;
      const user = await checkPassword(attempt);
      const hasTotp = user.totpLastStep !== null;
      if (hasTotp && code && !(await spendCode(user, code)))
        return refuse([user], ip, 'WRONG_CODE');
      // Being asked for the code is a step of signing in, not a failure.
      await forgiveAttempt(db, email, ip);
      if (hasTotp && !code) throw new ApiError('CODE_REQUIRED');
      return user;
    },

    async confirmPassword(attempt) {
      const user = await checkPassword(attempt);
      await forgiveAttempt(db, attempt.email, attempt.ip);
      return user;
    },

    async findHolder(users, { email, password, ip }) {
      if (users.length === 0) return undefined;
      await admitAttempt(db, email, ip);
      for (const { landingWorkspaceId: workspaceId } of users) {
        await recordEvent(db, { workspaceId, email, ip: null }, 'session.signInFailed');
      }
      return findByPassword(users, password);
    },
  };
}
