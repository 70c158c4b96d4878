import type { Db } from '../../platform/database/database.ts';

export async function findSampleWorkspaceId(db: Db): Promise<string | undefined> {
  const row = await db
    .selectFrom('workspaces')
    .select('id')
    .where('isSample', '=', true)
    .executeTakeFirst();
  return row?.id;
}

/** Up to when each day's mail has been delivered, in milliseconds, by `YYYY-MM-DD`. */
export async function readDeliveredDays(db: Db, workspaceId: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('sampleDays')
    .select(['day', 'deliveredUntil'])
    .where('workspaceId', '=', workspaceId)
    .execute();
  return new Map(rows.map(({ day, deliveredUntil }) => [day, deliveredUntil.getTime()]));
}

export async function saveDeliveredDay(
  db: Db,
  row: { workspaceId: string; day: string; deliveredUntil: Date },
): Promise<void> {
  await db
    .insertInto('sampleDays')
    .values(row)
    .onConflict((conflict) => conflict.columns(['workspaceId', 'day']).doUpdateSet(row))
    .execute();
}

/** Once: a later choice of the user's stands. The mailbox is connected when its first mail comes. */
export async function offerReportMailbox(
  db: Db,
  workspaceId: string,
  address: string,
): Promise<void> {
  await db
    .insertInto('mailboxes')
    .values({ workspaceId, address, isReportMailbox: true })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Whether there are mailboxes, and each has been listed. */
export async function isListed(db: Db, workspaceId: string): Promise<boolean> {
  const mailboxes = await db
    .selectFrom('mailboxes')
    .select('listedSince')
    .where('workspaceId', '=', workspaceId)
    .where('connectionId', 'is not', null)
    .execute();
  return mailboxes.length > 0 && mailboxes.every(({ listedSince }) => listedSince !== null);
}

export async function hasVisitor(db: Db, workspaceId: string): Promise<boolean> {
  const session = await db
    .selectFrom('sessions')
    .select('userId')
    .where('workspaceId', '=', workspaceId)
    .where('expiresAt', '>', new Date())
    .executeTakeFirst();
  return session !== undefined;
}
