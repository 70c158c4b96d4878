import type { Db } from '../../platform/database/database.ts';
import type { StoredEmail } from '../messages/index.ts';

/** Where the recipient's mailbox held this message when it was last read. */
export function listPlaces(
  db: Db,
  workspaceId: string,
  { contentHash, recipient }: Pick<StoredEmail, 'contentHash' | 'recipient'>,
): Promise<{ key: string; folder: string }[]> {
  return db
    .selectFrom('mailboxItems as item')
    .innerJoin('mailboxes as mailbox', 'mailbox.id', 'item.mailboxId')
    .select(['item.key', 'item.folder'])
    .where('item.workspaceId', '=', workspaceId)
    .where('item.contentHash', '=', contentHash)
    .where('mailbox.address', '=', recipient)
    .execute();
}

/** The hash of the stored original, from before one of our copies first replaced the message. */
export async function findKeptOriginal(
  db: Db,
  workspaceId: string,
  emailId: string,
): Promise<string | null> {
  const action = await db
    .selectFrom('messageActions')
    .select('keptSource')
    .where((eb) => eb.and({ workspaceId, emailId }))
    .where('keptSource', 'is not', null)
    .orderBy('id')
    .executeTakeFirst();
  return action?.keptSource ?? null;
}
