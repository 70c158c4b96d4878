import { ApiError, isCustomerRole } from '@mailwarden/contracts';
import { recordEvent } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import { hashToken } from '../../../platform/tokens.ts';
import {
  deleteInvitation,
  findLiveInvitation,
  type InvitationRow,
} from '../stores/invitation-store.ts';
import { findMember } from '../stores/member-store.ts';
import { lockMembers } from '../stores/members-lock.ts';
import type { Provider } from '../stores/provider-store.ts';
import { advanceTerms } from '../stores/terms-store.ts';
import { insertMembership } from '../stores/workspace-store.ts';

export async function requireInvitation(
  db: Db,
  token: string,
): Promise<InvitationRow & { workspaceName: string }> {
  const invitation = await findLiveInvitation(db, hashToken(token));
  if (!invitation) throw new ApiError('INVITATION_INVALID');
  return invitation;
}

/** A customer's provider never vouches for a role that reaches beyond the customer's workspace. */
export function offersSignOn({ role }: InvitationRow, provider: Provider | undefined): boolean {
  return provider?.kind === 'other' && isCustomerRole(role);
}

/** Consumes the invitation. Of two requests with the same link, only one succeeds. */
export async function joinByInvitation(
  tx: Db,
  invitation: InvitationRow,
  userId: string,
  ip: string | null,
): Promise<void> {
  const { workspaceId, email, role } = invitation;
  await lockMembers(tx);
  if (!(await deleteInvitation(tx, invitation))) throw new ApiError('INVITATION_INVALID');
  if (await findMember(tx, workspaceId, userId)) throw new ApiError('ALREADY_MEMBER');
  await insertMembership(tx, { userId, workspaceId, role });
  if (role === 'reseller') await advanceTerms(tx, workspaceId);
  await recordEvent(tx, { workspaceId, email, ip }, 'users.joined', { role });
}
