import type { LicenseState } from '@mailwarden/contracts';
import { type Insertable, type RawBuilder, sql } from 'kysely';
import { type Db, isUuid } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { type StoredCredential, selectCredentials } from './credential-store.ts';

export interface TokenHolder extends StoredCredential {
  /** The hash of the secret for which the token was issued. */
  issuedFor: string;
  domains: string[];
  licenseState: LicenseState;
}

/** Not scoped to a workspace: the credential itself says which one its caller enters. */
export async function findClient(db: Db, id: string): Promise<StoredCredential | undefined> {
  return isUuid(id) ? selectCredentials(db).where('c.id', '=', id).executeTakeFirst() : undefined;
}

export function findTokenHolder(db: Db, tokenHash: string): Promise<TokenHolder | undefined> {
  return selectCredentials(db)
    .innerJoin('accessTokens as t', 't.credentialId', 'c.id')
    .select(['t.secretHash as issuedFor', 'w.domains', 'w.licenseState'])
    .where('t.tokenHash', '=', tokenHash)
    .where('t.expiresAt', '>', new Date())
    .executeTakeFirst();
}

export async function insertToken(db: Db, row: Insertable<Tables['accessTokens']>): Promise<void> {
  await db.insertInto('accessTokens').values(row).execute();
}

export async function deleteExpiredTokens(db: Db): Promise<void> {
  await db.deleteFrom('accessTokens').where('expiresAt', '<=', new Date()).execute();
}

export type Tally = 'calls' | 'lookUps';

/**
 * Counts one call in the current minute. Returns false, and writes nothing, once `most` are used.
 */
export async function countOne(db: Db, id: string, tally: Tally, most: number): Promise<boolean> {
  const now = new Date();
  const isOver = sql<boolean>`calls_until <= ${now}`;
  const next = (column: Tally): RawBuilder<number> =>
    sql`case when ${isOver} then 0 else ${sql.ref(column)} end + ${Number(column === tally)}`;
  const counted = await db
    .updateTable('credentials')
    .set({
      lastUsedAt: now,
      calls: next('calls'),
      lookUps: next('lookUps'),
      callsUntil: sql`case when ${isOver} then ${now}::timestamptz + '1 minute' else calls_until end`,
    })
    .where('id', '=', id)
    .where((eb) => eb.or([isOver, eb(tally, '<', most)]))
    .returning('id')
    .execute();
  return counted.length > 0;
}
