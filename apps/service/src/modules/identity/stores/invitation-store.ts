import type { Insertable, Selectable } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';

export type InvitationRow = Selectable<Tables['invitations']>;

export function listInvitations(db: Db, workspaceId: string): Promise<InvitationRow[]> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where('workspaceId', '=', workspaceId)
    .orderBy('email')
    .execute();
}

export function findLiveInvitation(
  db: Db,
  tokenHash: string,
): Promise<(InvitationRow & { workspaceName: string }) | undefined> {
  return db
    .selectFrom('invitations')
    .innerJoin('workspaces', 'workspaces.id', 'invitations.workspaceId')
    .selectAll('invitations')
    .select('workspaces.name as workspaceName')
    .where('tokenHash', '=', tokenHash)
    .where('expiresAt', '>', new Date())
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
