import { ApiError } from '@mailwarden/contracts';
import { recordEvent } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { Secrets } from '../../../platform/secrets.ts';
import { findUser, spendRecoveryCode, spendTotpStep, type User } from '../stores/account-store.ts';
import { verifyPassword } from './passwords.ts';
import { admitAttempt, forgiveAttempt } from './throttle.ts';
import { hashRecoveryCode, isTotpCode, seedPurpose, stepOf } from './totp.ts';

export interface Attempt {
  email: string;
  password: string;
  code?: string;
  ip: string | null;
}

/** Every check of a local account's password is throttled, and every failure is audited. */
export interface PasswordCheck {
  /** Checks the password, and the code if the account has two-step verification. */
  verify(attempt: Attempt): Promise<User>;
  /** Checks only the password, for someone who is already signed in. */
  confirmPassword(attempt: Attempt): Promise<User>;
}

export function createPasswordCheck({ db, secrets }: { db: Db; secrets: Secrets }): PasswordCheck {
  async function refuse(
    user: User,
    ip: string | null,
    code: 'INVALID_CREDENTIALS' | 'WRONG_CODE',
  ): Promise<never> {
    const subject = { workspaceId: user.landingWorkspaceId, email: user.email, ip };
    await recordEvent(db, subject, 'session.signInFailed', code === 'WRONG_CODE' ? { code } : {});
    throw new ApiError(code);
  }

  async function checkPassword({ email, password, ip }: Attempt): Promise<User> {
    await admitAttempt(db, email, ip);
    const user = await findUser(db, email);
    const isRight = await verifyPassword(password, user?.passwordHash ?? undefined);
    if (!user) throw new ApiError('INVALID_CREDENTIALS');
    return isRight ? user : refuse(user, ip, 'INVALID_CREDENTIALS');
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
      if (hasTotp && code && !(await spendCode(user, code))) return refuse(user, ip, 'WRONG_CODE');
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
  };
}
