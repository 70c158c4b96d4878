import type { AddOnName, Role } from '@mailwarden/contracts';
import { type Insertable, type RawBuilder, type Selectable, sql, type Updateable } from 'kysely';
import { type Db, isUuid } from '../../../platform/database/database.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { isOpen } from './workspace-store.ts';

type Columns = Tables['credentials'];

export interface OldSecret {
  secretHash: string;
  secretEnding: string | null;
  /** In milliseconds since 1970. */
  worksUntil: number;
  /** Null while the user who was shown the secret has no access to the workspace. */
  makerRole: Role | null;
}

export interface StoredCredential extends Selectable<Columns> {
  makerEmail: string;
  /** Null while the maker has no access to the workspace. */
  makerRole: Role | null;
  oldSecrets: OldSecret[];
  partnerAccess: boolean;
  addOns: AddOnName[];
}

function roleOf(user: 'c.madeBy' | 'o.madeBy'): RawBuilder<Role | null> {
  return sql`(select m.role from memberships m
    where m.user_id = ${sql.ref(user)} and m.workspace_id = c.workspace_id and ${isOpen})`;
}

const oldSecrets = sql<OldSecret[]>`(
  select coalesce(json_agg(json_build_object(
    'secretHash', o.secret_hash,
    'secretEnding', o.secret_ending,
    'worksUntil', round(extract(epoch from o.works_until) * 1000),
    'makerRole', ${roleOf('o.madeBy')}
  ) order by o.works_until), '[]')
  from old_secrets o where o.credential_id = c.id
)`;

/** Selects a credential `c` with what its status depends on: its workspace `w` and creator `u`. */
export function selectCredentials(db: Db) {
  return db
    .selectFrom('credentials as c')
    .innerJoin('workspaces as w', 'w.id', 'c.workspaceId')
    .innerJoin('users as u', 'u.id', 'c.madeBy')
    .selectAll('c')
    .select(['u.email as makerEmail', 'w.partnerAccess', 'w.addOns'])
    .select([roleOf('c.madeBy').as('makerRole'), oldSecrets.as('oldSecrets')]);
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

/** Keeps the current secret as an old one. No old secret works past `until`. */
export async function retireSecret(
  db: Db,
  credential: StoredCredential,
  until: Date,
): Promise<void> {
  const { id: credentialId, secretHash, secretEnding, madeBy } = credential;
  await db
    .deleteFrom('oldSecrets')
    .where('credentialId', '=', credentialId)
    .where('worksUntil', '<=', new Date())
    .execute();
  await db
    .updateTable('oldSecrets')
    .set({ worksUntil: until })
    .where('credentialId', '=', credentialId)
    .where('worksUntil', '>', until)
    .execute();
  await db
    .insertInto('oldSecrets')
    .values({ credentialId, secretHash, secretEnding, madeBy, worksUntil: until })
    .execute();
}

export async function deleteOldSecrets(db: Db, { id }: StoredCredential): Promise<void> {
  await db.deleteFrom('oldSecrets').where('credentialId', '=', id).execute();
}

export async function deleteCredentialsEndedBefore(db: Db, time: Date): Promise<void> {
  await db.deleteFrom('credentials').where(sql`least(revoked_at, expires_at)`, '<', time).execute();
}
