import { type CredentialStatus, canGrant } from '@mailwarden/contracts';
import type { StoredCredential } from './credential-store.ts';

/**
 * Computed at each call, so that a credential can never do what its creator could no longer grant.
 */
export function statusOf(credential: StoredCredential): CredentialStatus {
  const { role, makerRole, partnerAccess } = credential;
  if (credential.revokedAt) return 'revoked';
  if (credential.expiresAt <= new Date()) return 'expired';
  const isBacked = makerRole && canGrant(makerRole, role) && (role !== 'reseller' || partnerAccess);
  return isBacked ? 'active' : 'suspended';
}

/**
 * The end of a rotation's overlap, while it lasts. The old secret works only while the user who was
 * shown it can still grant the role.
 */
export function overlapEnd({ role, oldMakerRole, oldSecretUntil }: StoredCredential): Date | null {
  const isBacked = oldMakerRole && canGrant(oldMakerRole, role);
  return isBacked && oldSecretUntil && oldSecretUntil > new Date() ? oldSecretUntil : null;
}

export function admits(credential: StoredCredential, secretHash: string): boolean {
  const isOld = secretHash === credential.oldSecretHash && overlapEnd(credential) !== null;
  return (secretHash === credential.secretHash || isOld) && statusOf(credential) === 'active';
}
