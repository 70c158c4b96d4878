import type { Person } from '@mailwarden/analysis';
import type { Workspace } from '@mailwarden/contracts';
import type { Insertable } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';

interface NewWorkspace {
  name: string;
  people: Person[];
  domains?: string[];
  isSample?: boolean;
}

export async function insertWorkspace(db: Db, workspace: NewWorkspace): Promise<string> {
  const { id } = await db
    .insertInto('workspaces')
    .values({ ...workspace, people: JSON.stringify(workspace.people) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function insertMembership(
  db: Db,
  membership: Insertable<Tables['memberships']>,
): Promise<void> {
  await db.insertInto('memberships').values(membership).execute();
}

export async function listWorkspaceIds(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('workspaces').select('id').execute();
  return rows.map(({ id }) => id);
}

export function listWorkspacesOf(db: Db, userId: string): Promise<Workspace[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('workspaces', 'workspaces.id', 'memberships.workspaceId')
    .select(['id', 'name', 'isSample'])
    .where('userId', '=', userId)
    .orderBy('isSample')
    .orderBy('name')
    .execute();
}

/** Where the user's next sign-in begins. */
export async function setLanding(db: Db, userId: string, workspaceId: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ landingWorkspaceId: workspaceId })
    .where('id', '=', userId)
    .execute();
}

export async function moveSession(db: Db, tokenHash: string, workspaceId: string): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ workspaceId })
    .where('tokenHash', '=', tokenHash)
    .execute();
}
