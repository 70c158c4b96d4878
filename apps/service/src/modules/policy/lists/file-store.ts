import { sql } from 'kysely';
import { type Db, isUuid } from '../../../platform/database/database.ts';

const oldestKept = sql<Date>`now() - interval '1 day'`;
const filesKeptPerWorkspace = 10;

/**
 * Stores an upload, and deletes the unsaved ones that are over a day old or not among the latest.
 */
export async function insertFile(db: Db, workspaceId: string, content: string): Promise<string> {
  const surplus = db
    .selectFrom('listFiles')
    .select('id')
    .where('workspaceId', '=', workspaceId)
    .orderBy('createdAt', 'desc')
    .offset(filesKeptPerWorkspace - 1);
  await db
    .deleteFrom('listFiles')
    .where('workspaceId', '=', workspaceId)
    .where((eb) => eb('createdAt', '<', oldestKept).or('id', 'in', surplus))
    .execute();
  const { id } = await db
    .insertInto('listFiles')
    .values({ workspaceId, content })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function findFile(db: Db, workspaceId: string, id: string): Promise<string | null> {
  if (!isUuid(id)) return null;
  const file = await db
    .selectFrom('listFiles')
    .select('content')
    .where((eb) => eb.and({ workspaceId, id }))
    .where('createdAt', '>=', oldestKept)
    .executeTakeFirst();
  return file?.content ?? null;
}

export async function deleteFile(tx: Db, workspaceId: string, id: string): Promise<void> {
  await tx
    .deleteFrom('listFiles')
    .where((eb) => eb.and({ workspaceId, id }))
    .execute();
}
