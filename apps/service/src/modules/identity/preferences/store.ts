import type { Preferences } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';

export async function readPreferences(db: Db, userId: string): Promise<Preferences> {
  const saved = await db
    .selectFrom('preferences')
    .select('timeZone')
    .where('userId', '=', userId)
    .executeTakeFirst();
  return saved ?? { timeZone: null };
}

export function savePreferences(
  db: Db,
  userId: string,
  preferences: Preferences,
): Promise<Preferences> {
  return db
    .insertInto('preferences')
    .values({ ...preferences, userId })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(preferences))
    .returning('timeZone')
    .executeTakeFirstOrThrow();
}
