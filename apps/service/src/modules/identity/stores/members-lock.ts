import { ApiError } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { type Db, lockUntilCommit } from '../../../platform/database/database.ts';
import { findActor } from './session-store.ts';
import { findAdmitted } from './token-actor.ts';

/** One lock for the installation: `admin.vade` spans workspaces, and such changes are rare. */
export function lockMembers(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'members');
}

/** Keeps one user from entering a workspace while their role is being taken away. */
export function lockUser(tx: Db, userId: string): Promise<void> {
  return lockUntilCommit(tx, `user ${userId}`);
}

/** Call it after taking a lock: the actor may have lost their role while waiting for it. */
export async function assertRoleHolds(tx: Db, actor: Actor): Promise<void> {
  const now = await (actor.credential ? findAdmitted : findActor)(tx, actor.tokenHash);
  if (!now) throw new ApiError('UNAUTHENTICATED');
  if (now.role !== actor.role) throw new ApiError('ROLE_FORBIDDEN');
}

/** Locks the members, and checks that the actor still has their role. */
export async function lockMembersAs(tx: Db, actor: Actor): Promise<void> {
  await lockMembers(tx);
  await assertRoleHolds(tx, actor);
}
