import { ApiError } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { type Db, lockUntilCommit } from '../../../platform/database/database.ts';
import { findActor } from './session-store.ts';
import { findAdmitted } from './token-actor.ts';

/** One lock for the installation: `admin.vade` spans workspaces, and such changes are rare. */
export function lockMembers(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'members');
}

/** For a change that rests on the actor's role, which may have gone while they waited. */
export async function lockMembersAs(tx: Db, actor: Actor): Promise<void> {
  await lockMembers(tx);
  const now = await (actor.credential ? findAdmitted : findActor)(tx, actor.tokenHash);
  if (!now) throw new ApiError('UNAUTHENTICATED');
  if (now.role !== actor.role) throw new ApiError('ROLE_FORBIDDEN');
}
