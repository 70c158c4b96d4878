import type { Insertable, Selectable } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';

export type User = Selectable<Tables['users']>;

export function findUser(db: Db, email: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export function findFirstUser(db: Db): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().orderBy('createdAt').limit(1).executeTakeFirst();
}

export function insertUser(db: Db, user: Insertable<Tables['users']>): Promise<User> {
  return db.insertInto('users').values(user).returningAll().executeTakeFirstOrThrow();
}

export async function updatePassword(db: Db, userId: string, passwordHash: string): Promise<void> {
  await db.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
}
