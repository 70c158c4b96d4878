import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';

export type User = Selectable<Tables['users']>;

/**
 * The local accounts of an address, oldest first. Their passwords tell them apart. A user of an
 * identity provider is never found by address.
 */
export function listLocalUsers(db: Db, email: string): Promise<User[]> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .where('issuer', 'is', null)
    .orderBy('createdAt')
    .execute();
}

/** The workspaces that the user belongs to, including those that are closed to them now. */
export function listMemberships(db: Db, userId: string): Promise<{ id: string; name: string }[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('workspaces', 'workspaces.id', 'memberships.workspaceId')
    .select(['id', 'name'])
    .where('userId', '=', userId)
    .orderBy('name')
    .execute();
}

export function readUser(db: Db, userId: string): Promise<User> {
  return db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow();
}

export function findFirstUser(db: Db): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().orderBy('createdAt').limit(1).executeTakeFirst();
}

export function insertUser(db: Db, user: Insertable<Tables['users']>): Promise<User> {
  return db.insertInto('users').values(user).returningAll().executeTakeFirstOrThrow();
}

export interface Identity {
  issuer: string;
  subject: string;
  objectId?: string;
  email: string;
  displayName: string;
}

export function findProviderUser(db: Db, { issuer, subject }: Identity): Promise<User | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** Finds a workspace's member by subject or, since a new client changes that, by object id. */
export function findProviderMember(
  db: Db,
  workspaceId: string,
  { issuer, subject, objectId }: Identity,
): Promise<User | undefined> {
  return db
    .selectFrom('users')
    .innerJoin('memberships', 'memberships.userId', 'users.id')
    .selectAll('users')
    .where('workspaceId', '=', workspaceId)
    .where('issuer', '=', issuer)
    .where((eb) => eb.or({ subject, ...(objectId && { objectId }) }))
    .orderBy(sql`subject = ${subject}`, 'desc')
    .orderBy('users.createdAt', 'desc')
    .executeTakeFirst();
}

/** Creates the user, or updates their address and name to the provider's. */
export function saveProviderUser(db: Db, identity: Identity, workspaceId: string): Promise<User> {
  const { issuer, subject, objectId, email, displayName } = identity;
  return db
    .insertInto('users')
    .values({ issuer, subject, objectId, email, displayName, landingWorkspaceId: workspaceId })
    .onConflict((conflict) =>
      conflict.columns(['issuer', 'subject']).doUpdateSet({ objectId, email, displayName }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateUser(
  db: Db,
  userId: string,
  change: Updateable<Tables['users']>,
): Promise<void> {
  await db.updateTable('users').set(change).where('id', '=', userId).execute();
}

/** False if that step or a later one has been used, even by a request running now. */
export async function spendTotpStep(db: Db, userId: string, step: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ totpLastStep: step })
    .where('id', '=', userId)
    .where('totpLastStep', '<', step)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function spendRecoveryCode(db: Db, userId: string, hash: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ recoveryCodes: sql`array_remove(recovery_codes, ${hash})` })
    .where('id', '=', userId)
    .where(sql<boolean>`${hash} = any(recovery_codes)`)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
