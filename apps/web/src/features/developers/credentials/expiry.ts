import type { Credential } from '@mailwarden/contracts';
import { dayMs } from '@mailwarden/validation';

const soonDays = 30;

export function hasEnded({ status }: Credential): boolean {
  return status === 'expired' || status === 'revoked';
}

/** The days until a credential expires, rounded up, if it expires soon. */
export function fewDaysLeft(credential: Credential, now = Date.now()): number | null {
  const days = Math.max(1, Math.ceil((Date.parse(credential.expiresAt) - now) / dayMs));
  return !hasEnded(credential) && days <= soonDays ? days : null;
}
