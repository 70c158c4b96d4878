import type { Insertable, Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';

export type InvitationRow = Selectable<Tables['invitations']>;

export interface LiveInvitation extends InvitationRow {
  workspaceName: string;
  partnerAccess: boolean;
}

export function listInvitations(db: Db, workspaceId: string): Promise<InvitationRow[]> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where('workspaceId', '=', workspaceId)
    .orderBy('email')
    .execute();
}

export function findLiveInvitation(db: Db, tokenHash: string): Promise<LiveInvitation | undefined> {
  return db
    .selectFrom('invitations')
    .innerJoin('workspaces', 'workspaces.id', 'invitations.workspaceId')
    .selectAll('invitations')
    .select(['workspaces.name as workspaceName', 'workspaces.partnerAccess'])
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', new Date())
    .executeTakeFirst();
}

/** The membership that an invitation's link has made, unless it has been disabled or removed. */
export function findJoined(
  db: Db,
  tokenHash: string,
): Promise<Pick<LiveInvitation, 'role' | 'partnerAccess'> | undefined> {
  return db
    .selectFrom('memberships')
    .innerJoin('workspaces', 'workspaces.id', 'memberships.workspaceId')
    .select(['role', 'partnerAccess'])
    .where('invitationHash', '=', tokenHash)
    .where('disabled', '=', false)
    .executeTakeFirst();
}

export function insertInvitation(
  db: Db,
  row: Insertable<Tables['invitations']>,
): Promise<InvitationRow> {
  return db.insertInto('invitations').values(row).returningAll().executeTakeFirstOrThrow();
}

/** Returns false if the invitation was already gone. */
export async function deleteInvitation(db: Db, { id }: InvitationRow): Promise<boolean> {
  const result = await db.deleteFrom('invitations').where('id', '=', id).executeTakeFirstOrThrow();
  return result.numDeletedRows > 0;
}

/** Deletes the invitations that a user sent, in one workspace or, with null, in all. */
export async function deleteInvitationsBy(
  db: Db,
  userId: string,
  workspaceId: string | null,
): Promise<void> {
  await db
    .deleteFrom('invitations')
    .where('invitedBy', '=', userId)
    .$if(workspaceId !== null, (query) => query.where('workspaceId', '=', workspaceId))
    .execute();
}
