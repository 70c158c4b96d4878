import { ApiError } from '@mailwarden/contracts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { DirectorySync } from '../role-mapping/sync.ts';
import { findProviderUser, saveProviderUser, type User } from '../stores/account-store.ts';
import { findMember } from '../stores/member-store.ts';
import type { Provider } from '../stores/provider-store.ts';
import { joinByInvitation, offersSignOn, requireInvitation } from '../users/join.ts';
import type { Claims } from './oidc.ts';

export interface Arrival {
  provider: Provider;
  claims: Claims;
  invitation: string | undefined;
  ip: string | null;
}

/** Checks the `hd` claim, never the address: a personal Google account can have any address. */
export function admitByMapping(
  directory: DirectorySync,
  { provider, claims }: Arrival,
): Promise<User> {
  const isHosted = provider.hostedDomains.some((domain) => domain === claims.hostedDomain);
  if (!isHosted || claims.isEmailVerified !== true) throw new ApiError('NOT_ADMITTED');
  return directory.admit(provider.workspaceId, claims);
}

/** Admits a user by an invitation's link the first time, and from then on by issuer and subject. */
export function admitByInvitation(
  db: Db,
  { provider, claims, invitation: token, ip }: Arrival,
): Promise<User> {
  const { workspaceId } = provider;
  return inTransaction(db, async (tx) => {
    if (!token) {
      const known = await findProviderUser(tx, claims);
      if (!known || !(await findMember(tx, workspaceId, known.id)))
        throw new ApiError('NOT_ADMITTED');
      return saveProviderUser(tx, claims, workspaceId);
    }

    const invitation = await requireInvitation(tx, token);
    const isInvited = invitation.email === claims.email && claims.isEmailVerified !== false;
    if (!isInvited || !offersSignOn(invitation, provider)) throw new ApiError('NOT_ADMITTED');
    const user = await saveProviderUser(tx, claims, workspaceId);
    await joinByInvitation(tx, invitation, user.id, ip);
    return user;
  });
}
