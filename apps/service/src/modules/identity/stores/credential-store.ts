import type { Role } from '@mailwarden/contracts';
import { type Insertable, type RawBuilder, type Selectable, sql, type Updateable } from 'kysely';
import { type Db, isUuid } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { isOpen } from './workspace-store.ts';

type Columns = Tables['credentials'];

export interface StoredCredential extends Selectable<Columns> {
  makerEmail: string;
  /** Each role is null while that user has no access to the workspace. */
  makerRole: Role | null;
  oldMakerRole: Role | null;
  partnerAccess: boolean;
}

function roleOf(user: 'c.madeBy' | 'c.oldMadeBy'): RawBuilder<Role | null> {
  return sql`(select m.role from memberships m
    where m.user_id = ${sql.ref(user)} and m.workspace_id = c.workspace_id and ${isOpen})`;
}

/** Selects a credential `c` with what its status depends on: its workspace `w` and creator `u`. */
export function selectCredentials(db: Db) {
  return db
    .selectFrom('credentials as c')
    .innerJoin('workspaces as w', 'w.id', 'c.workspaceId')
    .innerJoin('users as u', 'u.id', 'c.madeBy')
    .selectAll('c')
    .select(['u.email as makerEmail', 'w.partnerAccess'])
    .select([roleOf('c.madeBy').as('makerRole'), roleOf('c.oldMadeBy').as('oldMakerRole')]);
}

export function listCredentials(db: Db, workspaceId: string): Promise<StoredCredential[]> {
  return selectCredentials(db)
    .where('c.workspaceId', '=', workspaceId)
    .orderBy('c.createdAt', 'desc')
    .execute();
}

export async function findCredential(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<StoredCredential | undefined> {
  if (!isUuid(id)) return undefined;
  return selectCredentials(db)
    .where('c.workspaceId', '=', workspaceId)
    .where('c.id', '=', id)
    .executeTakeFirst();
}

export async function countLiveCredentials(db: Db, workspaceId: string): Promise<number> {
  const { count } = await db
    .selectFrom('credentials')
    .select(sql<number>`count(*)::integer`.as('count'))
    .where('workspaceId', '=', workspaceId)
    .where('revokedAt', 'is', null)
    .where('expiresAt', '>', new Date())
    .executeTakeFirstOrThrow();
  return count;
}

export async function insertCredential(db: Db, row: Insertable<Columns>): Promise<string> {
  const { id } = await db
    .insertInto('credentials')
    .values(row)
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function updateCredential(
  db: Db,
  { workspaceId, id }: StoredCredential,
  changes: Updateable<Columns>,
): Promise<void> {
  await db
    .updateTable('credentials')
    .set(changes)
    .where((eb) => eb.and({ workspaceId, id }))
    .execute();
}

export async function deleteCredentialsEndedBefore(db: Db, time: Date): Promise<void> {
  await db.deleteFrom('credentials').where(sql`least(revoked_at, expires_at)`, '<', time).execute();
}
