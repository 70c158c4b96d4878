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
