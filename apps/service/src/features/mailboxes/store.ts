import { type Insertable, sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';

export interface MailboxRef {
  workspaceId: string;
  mailboxId: string;
}

export type SeenItem = Omit<Insertable<Tables['mailboxItems']>, keyof MailboxRef>;

export async function ensureMailbox(
  db: Db,
  workspaceId: string,
  address: string,
): Promise<MailboxRef> {
  await db
    .insertInto('mailboxes')
    .values({ workspaceId, address })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db
    .selectFrom('mailboxes')
    .select(['workspaceId', 'id as mailboxId'])
    .where('workspaceId', '=', workspaceId)
    .where('address', '=', address)
    .executeTakeFirstOrThrow();
}

/** The revision at which each mailbox was last read to the end, by address. */
export async function readRevisions(
  db: Db,
  workspaceId: string,
): Promise<Map<string, string | null>> {
  const rows = await db
    .selectFrom('mailboxes')
    .select(['address', 'revision'])
    .where('workspaceId', '=', workspaceId)
    .execute();
  return new Map(rows.map(({ address, revision }) => [address, revision]));
}

export async function saveRevision(db: Db, ref: MailboxRef, revision: string): Promise<void> {
  await db
    .updateTable('mailboxes')
    .set({ revision })
    .where('workspaceId', '=', ref.workspaceId)
    .where('id', '=', ref.mailboxId)
    .execute();
}

/** The folder in which each item was last seen, by key. */
export async function readSeenFolders(db: Db, ref: MailboxRef): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('mailboxItems')
    .select(['key', 'folder'])
    .where((eb) => eb.and({ ...ref }))
    .execute();
  return new Map(rows.map(({ key, folder }) => [key, folder]));
}

export async function insertItems(db: Db, ref: MailboxRef, items: SeenItem[]): Promise<void> {
  if (items.length === 0) return;
  await db
    .insertInto('mailboxItems')
    .values(items.map((item) => ({ ...ref, ...item })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function moveItem(
  db: Db,
  ref: MailboxRef,
  { key, folder }: { key: string; folder: string },
): Promise<void> {
  await db
    .updateTable('mailboxItems')
    .set({ folder })
    .where((eb) => eb.and({ ...ref, key }))
    .execute();
}

export async function deleteItems(db: Db, ref: MailboxRef, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await db
    .deleteFrom('mailboxItems')
    .where((eb) => eb.and({ ...ref }))
    .where('key', '=', sql<string>`any(${keys})`)
    .execute();
}
