import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';

/** Counts an attempt, and returns how many the key has had in its window, including this one. */
export async function countAttempt(db: Db, key: string, windowMs: number): Promise<number> {
  const now = new Date();
  const expiresAt = new Date(now.getTime() + windowMs);
  const isOver = sql<boolean>`sign_in_attempts.expires_at <= ${now}`;
  const { attempts } = await db
    .insertInto('signInAttempts')
    .values({ key, attempts: 1, expiresAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        attempts: sql`case when ${isOver} then 1 else sign_in_attempts.attempts + 1 end`,
        expiresAt: sql`case when ${isOver} then ${expiresAt} else sign_in_attempts.expires_at end`,
      }),
    )
    .returning('attempts')
    .executeTakeFirstOrThrow();
  return attempts;
}

export async function uncountAttempt(db: Db, key: string): Promise<void> {
  await db
    .updateTable('signInAttempts')
    .set({ attempts: sql`greatest(attempts - 1, 0)` })
    .where('key', '=', key)
    .execute();
}

export async function deleteAttempts(db: Db, keyPrefix: string): Promise<void> {
  await db.deleteFrom('signInAttempts').where('key', '^@', keyPrefix).execute();
}

export async function deleteExpiredAttempts(db: Db): Promise<void> {
  await db.deleteFrom('signInAttempts').where('expiresAt', '<=', new Date()).execute();
}
