import { type Account, ApiError, type AuditAction } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction, lockUntilCommit } from '../../../platform/database/database.ts';
import type { Secrets } from '../../../platform/secrets.ts';
import { listLocalUsers, readUser, type User, updateUser } from '../stores/account-store.ts';
import { deleteOtherSessions } from '../stores/session-store.ts';
import type { PasswordCheck } from './password-check.ts';
import { hashPassword } from './passwords.ts';
import {
  hashRecoveryCode,
  newRecoveryCodes,
  newSeed,
  noTotp,
  seedPurpose,
  stepOf,
} from './totp.ts';

/** What users may change about their own way of signing in. */
export interface OwnAccount {
  get(actor: Actor): Promise<Account>;
  changePassword(actor: Actor, password: string, newPassword: string): Promise<void>;
  startTotp(actor: Actor, password: string): Promise<{ seed: string; qrCodeSvg: string }>;
  /** Returns the recovery codes. */
  confirmTotp(actor: Actor, code: string): Promise<string[]>;
  stopTotp(actor: Actor, password: string, code: string): Promise<void>;
}

interface Dependencies {
  db: Db;
  secrets: Secrets;
  passwordCheck: PasswordCheck;
}

/** Also ends the user's other sessions, to sign out whoever held the old password or seed. */
async function changeSignIn(
  tx: Db,
  actor: Actor,
  change: Partial<User>,
  action: AuditAction,
): Promise<void> {
  await updateUser(tx, actor.userId, change);
  await deleteOtherSessions(tx, actor);
  await recordEvent(tx, actor, action);
}

/**
 * Locks and reads the user, so that a new seed cannot replace one that a code has just confirmed.
 */
async function readWithoutTotp(tx: Db, userId: string): Promise<User> {
  await lockUntilCommit(tx, seedPurpose(userId));
  const user = await readUser(tx, userId);
  if (user.totpLastStep !== null) throw new ApiError('EDIT_CONFLICT');
  return user;
}

export function createOwnAccount({ db, secrets, passwordCheck }: Dependencies): OwnAccount {
  /** An open session is not enough to change how its user signs in. */
  async function proveOwner(actor: Actor, password: string, code?: string): Promise<void> {
    // A local account may have the same address, and its password proves nothing about this one.
    if ((await readUser(db, actor.userId)).issuer) throw new ApiError('MANAGED_BY_PROVIDER');
    const check = code === undefined ? passwordCheck.confirmPassword : passwordCheck.verify;
    const { email, ip, userId } = actor;
    await check({ email, ip, userId, password, code }).catch((error: unknown) => {
      throw ApiError.from(error).code === 'INVALID_CREDENTIALS'
        ? new ApiError('WRONG_PASSWORD')
        : error;
    });
  }

  /** The password chooses among the accounts of an address, so no two of them may share one. */
  async function assertUnused({ email, ip, userId }: Actor, password: string): Promise<void> {
    const others = (await listLocalUsers(db, email)).filter(({ id }) => id !== userId);
    if (await passwordCheck.findHolder(others, { email, ip, password })) {
      throw new ApiError('PASSWORD_IN_USE');
    }
  }

  return {
    async get({ userId }) {
      const { email, issuer, totpLastStep, recoveryCodes } = await readUser(db, userId);
      const hasTotp = totpLastStep !== null;
      return { email, isLocal: !issuer, hasTotp, recoveryCodesLeft: recoveryCodes.length };
    },

    async changePassword(actor, password, newPassword) {
      await proveOwner(actor, password);
      await assertUnused(actor, newPassword);
      const change = { passwordHash: await hashPassword(newPassword) };
      await inTransaction(db, (tx) => changeSignIn(tx, actor, change, 'session.passwordChanged'));
    },

    async startTotp(actor, password) {
      await proveOwner(actor, password);
      const enrolment = newSeed(actor.email);
      const totpSeed = secrets.seal(enrolment.seed, seedPurpose(actor.userId));
      await inTransaction(db, async (tx) => {
        await readWithoutTotp(tx, actor.userId);
        await updateUser(tx, actor.userId, { totpSeed });
      });
      return enrolment;
    },

    confirmTotp: (actor, code) =>
      inTransaction(db, async (tx) => {
        const { id, totpSeed } = await readWithoutTotp(tx, actor.userId);
        const step = totpSeed ? stepOf(code, secrets.open(totpSeed, seedPurpose(id))) : null;
        if (step === null) throw new ApiError('WRONG_CODE');

        const codes = newRecoveryCodes();
        const change = { totpLastStep: step, recoveryCodes: codes.map(hashRecoveryCode) };
        await changeSignIn(tx, actor, change, 'session.totpEnabled');
        return codes;
      }),

    async stopTotp(actor, password, code) {
      await proveOwner(actor, password, code);
      await inTransaction(db, (tx) => changeSignIn(tx, actor, noTotp, 'session.totpDisabled'));
    },
  };
}
