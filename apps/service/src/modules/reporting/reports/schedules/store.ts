import type { Insertable, Selectable, Updateable } from 'kysely';
import { type Db, isUuid, lockUntilCommit } from '../../../../platform/database/database.ts';
import type { Tables } from '../../../../platform/database/tables.ts';

type Table = Tables['reportSchedules'];
export type StoredSchedule = Selectable<Table>;
export type ScheduleChange = Updateable<Table>;

export function lockSchedules(tx: Db, workspaceId: string): Promise<void> {
  return lockUntilCommit(tx, `report schedules ${workspaceId}`);
}

export function listSchedules(db: Db, workspaceId: string): Promise<StoredSchedule[]> {
  return db
    .selectFrom('reportSchedules')
    .selectAll()
    .where('workspaceId', '=', workspaceId)
    .orderBy('createdAt')
    .execute();
}

export async function listSchedulingWorkspaces(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('reportSchedules').select('workspaceId').distinct().execute();
  return rows.map(({ workspaceId }) => workspaceId);
}

export async function findSchedule(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<StoredSchedule | undefined> {
  if (!isUuid(id)) return undefined;
  return db
    .selectFrom('reportSchedules')
    .selectAll()
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', id)
    .executeTakeFirst();
}

export function insertSchedule(tx: Db, schedule: Insertable<Table>): Promise<StoredSchedule> {
  return tx.insertInto('reportSchedules').values(schedule).returningAll().executeTakeFirstOrThrow();
}

export async function changeSchedule(
  db: Db,
  { workspaceId, id }: StoredSchedule,
  change: ScheduleChange,
): Promise<void> {
  await db
    .updateTable('reportSchedules')
    .set(change)
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', id)
    .execute();
}

export async function deleteSchedule(tx: Db, { workspaceId, id }: StoredSchedule): Promise<void> {
  await tx
    .deleteFrom('reportSchedules')
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', id)
    .execute();
}
