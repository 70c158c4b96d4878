import { gmailScopes } from '@mailwarden/contracts';
import { GoogleError } from '../../platform/google/request.ts';
import type { ServiceAccount } from '../../platform/google/service-account.ts';
import { MailboxError } from '../mailbox-error.ts';

export type Right = keyof typeof gmailScopes;

interface Grant {
  token: string;
  /** Drops the cached token, so that the next call asks for a new one. */
  forget(): void;
}

/** Gives a token for the narrowest granted scope that includes a right. */
export type Delegation = (user: string, right: Right) => Promise<Grant>;

const { read, modify, destroy } = gmailScopes;
const scopesFor: Record<Right, string[]> = {
  read: [read, modify, destroy],
  modify: [modify, destroy],
  destroy: [destroy],
};
const refusalCacheMs = 300_000;

export function missingRight(right: Right): MailboxError {
  const problem = right === 'destroy' ? 'hardDeleteUnavailable' : 'scopeMissing';
  return new MailboxError(problem, gmailScopes[right]);
}

export function asMailboxError(error: unknown): unknown {
  if (!(error instanceof GoogleError)) return error;
  return new MailboxError(error.problem, error.detail, { cause: error });
}

export function createDelegation(account: ServiceAccount): Delegation {
  const refusedUntil = new Map<string, number>();
  const wasRefused = (scope: string): number => Number((refusedUntil.get(scope) ?? 0) > Date.now());

  async function ask(user: string, scope: string): Promise<Grant | null> {
    try {
      const token = await account.accessToken(user, scope);
      return { token, forget: () => account.forgetToken(user, scope) };
    } catch (error) {
      if (!(error instanceof GoogleError)) throw error;
      if (/invalid email or user/i.test(error.detail)) throw new MailboxError('noMailbox', user);
      if (error.problem !== 'scopeMissing') throw asMailboxError(error);
      refusedUntil.set(scope, Date.now() + refusalCacheMs);
      return null;
    }
  }

  return async (user, right) => {
    // A recently refused scope is tried last, not skipped, so that a new grant is noticed at once.
    for (const scope of scopesFor[right].toSorted((a, b) => wasRefused(a) - wasRefused(b))) {
      const grant = await ask(user, scope);
      if (grant) return grant;
    }
    throw missingRight(right);
  };
}
