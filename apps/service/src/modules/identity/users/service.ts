import {
  ApiError,
  canGrant,
  isCustomerRole,
  type Member,
  type UserStatus,
} from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { deleteInvitationsBy } from '../stores/invitation-store.ts';
import type { MemberRow } from '../stores/member-store.ts';
import * as store from '../stores/member-store.ts';
import { lockMembersAs, lockUser } from '../stores/members-lock.ts';
import { deleteSessionsIn } from '../stores/session-store.ts';
import { advanceTerms } from '../stores/terms-store.ts';

export interface Users {
  list(actor: Actor): Promise<Member[]>;
  update(actor: Actor, change: { id: string; from: UserStatus; to: UserStatus }): Promise<void>;
}

function signInOf({ issuer, directoryRoleIds, totpLastStep }: MemberRow): Member['signIn'] {
  if (issuer) return directoryRoleIds ? 'directory' : 'provider';
  return totpLastStep === null ? 'password' : 'totp';
}

function shutOutOf({ unmapped, role, partnerAccess }: MemberRow): Member['shutOut'] {
  if (unmapped) return 'unmapped';
  return role === 'reseller' && !partnerAccess ? 'partnerAccessOff' : null;
}

async function findUnchanged(
  tx: Db,
  workspaceId: string,
  id: string,
  read: UserStatus,
): Promise<MemberRow> {
  const member = await store.findMember(tx, workspaceId, id);
  if (!member) throw new ApiError('NOT_FOUND');
  if (member.role !== read.role || member.disabled !== read.disabled)
    throw new ApiError('EDIT_CONFLICT');
  return member;
}

function assertMayChange(actor: Actor, member: MemberRow, to: UserStatus): void {
  if (!canGrant(actor.role, member.role) || !canGrant(actor.role, to.role)) {
    throw new ApiError('ROLE_TOO_HIGH');
  }
  const overrulesDirectory = member.directoryRoleIds && to.role !== member.role;
  if (overrulesDirectory || (member.issuer && !isCustomerRole(to.role))) {
    throw new ApiError('MANAGED_BY_PROVIDER');
  }
}

/**
 * The installation must keep an `admin.vade`, the only role that may leave a workspace with no
 * administrator.
 */
async function assertNotLast(tx: Db, actor: Actor, { id, role }: MemberRow): Promise<void> {
  const isVendor = role === 'admin.vade';
  if (!isVendor && (role !== 'administrator' || actor.role === 'admin.vade')) return;
  if (!(await store.hasOtherHolder(tx, role, id, isVendor ? null : actor.workspaceId))) {
    throw new ApiError('LAST_ADMINISTRATOR');
  }
}

/**
 * Deletes the invitations and memberships that the role gave, so that its holder cannot get back
 * in.
 */
async function takeRoleAway(tx: Db, workspaceId: string, { id, role }: MemberRow): Promise<void> {
  const isVendor = role === 'admin.vade';
  await deleteInvitationsBy(tx, id, isVendor ? null : workspaceId);
  if (isVendor) await store.deleteVendorMembershipsElsewhere(tx, workspaceId, id);
}

export function createUsers({ db }: { db: Db }): Users {
  return {
    async list({ workspaceId, userId }) {
      return (await store.listMembers(db, workspaceId)).map((row) => ({
        ...row,
        signIn: signInOf(row),
        shutOut: shutOutOf(row),
        lastSignInAt: row.lastSignInAt?.toISOString() ?? null,
        isSelf: row.id === userId,
      }));
    },

    update: (actor, { id, from, to }) =>
      inTransaction(db, async (tx) => {
        const { workspaceId } = actor;
        await lockMembersAs(tx, actor);
        await lockUser(tx, id.toLowerCase());
        const member = await findUnchanged(tx, workspaceId, id, from);
        assertMayChange(actor, member, to);

        if (!from.disabled && (to.disabled || to.role !== from.role)) {
          await assertNotLast(tx, actor, member);
          await takeRoleAway(tx, workspaceId, member);
        }
        await store.setUserStatus(tx, workspaceId, id, to);
        if (to.disabled) await deleteSessionsIn(tx, workspaceId, id);
        if ([from.role, to.role].includes('reseller')) await advanceTerms(tx, workspaceId);
        const details = { email: member.email, before: from, after: to };
        await recordEvent(tx, actor, 'users.updated', details);
      }),
  };
}
