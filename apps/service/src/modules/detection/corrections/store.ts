import type { Classification, Lesson } from '@mailwarden/analysis';
import type { Correction } from '@mailwarden/contracts';
import { sql } from 'kysely';
import { type Db, isUuid } from '../../../platform/database/database.ts';

/** A message, in every mailbox that got the same bytes. */
export interface MessageRef {
  workspaceId: string;
  contentHash: string;
}

/** Every message that arrives is compared with each of them. */
const maxLessons = 1000;

export async function findClassification(
  db: Db,
  workspaceId: string,
  id: string,
): Promise<(Classification & { contentHash: string; subject: string }) | undefined> {
  if (!isUuid(id)) return undefined;
  return db
    .selectFrom('emails')
    .select(['contentHash', 'subject', 'verdict', 'fraudType', 'spamLevel', 'lowPriorityClass'])
    .where((eb) => eb.and({ workspaceId, id }))
    .executeTakeFirst();
}

export async function updateClassification(
  tx: Db,
  { workspaceId, contentHash }: MessageRef,
  classification: Classification,
): Promise<void> {
  await tx
    .updateTable('emails')
    .set(classification)
    .where((eb) => eb.and({ workspaceId, contentHash }))
    .execute();
}

export async function findCorrection(
  db: Db,
  { workspaceId, contentHash }: MessageRef,
): Promise<Correction | null> {
  const found = await db
    .selectFrom('corrections')
    .select(['original', 'correctedBy', 'correctedAt'])
    .select(sql<boolean>`lesson is not null`.as('isLearned'))
    .where((eb) => eb.and({ workspaceId, contentHash }))
    .executeTakeFirst();
  return found ? { ...found, correctedAt: found.correctedAt.toISOString() } : null;
}

export async function deleteCorrection(
  tx: Db,
  { workspaceId, contentHash }: MessageRef,
): Promise<void> {
  await tx
    .deleteFrom('corrections')
    .where((eb) => eb.and({ workspaceId, contentHash }))
    .execute();
}

export async function insertCorrection(
  tx: Db,
  message: MessageRef,
  {
    original,
    lesson,
    correctedBy,
  }: { original: Classification; lesson: Lesson | null; correctedBy: string },
): Promise<void> {
  await tx
    .insertInto('corrections')
    .values({
      ...message,
      original: JSON.stringify(original),
      lesson: lesson && JSON.stringify(lesson),
      correctedBy,
      correctedAt: new Date(),
    })
    .execute();
}

/** Drops the corrections that no longer teach, once their message has left the log. */
export async function pruneCorrections(tx: Db, workspaceId: string): Promise<void> {
  await sql`
    delete from corrections as old
    where workspace_id = ${workspaceId}
      and corrected_at < (
        select corrected_at from corrections
        where workspace_id = ${workspaceId} and lesson is not null
        order by corrected_at desc offset ${maxLessons - 1} limit 1
      )
      and not exists (
        select from emails
        where workspace_id = old.workspace_id and content_hash = old.content_hash
      )`.execute(tx);
}

/** The newest comes first. */
export async function listLessons(db: Db, workspaceId: string): Promise<Lesson[]> {
  const rows = await db
    .selectFrom('corrections')
    .select('lesson')
    .where('workspaceId', '=', workspaceId)
    .where('lesson', 'is not', null)
    .orderBy('correctedAt', 'desc')
    .limit(maxLessons)
    .execute();
  return rows.flatMap(({ lesson }) => lesson ?? []);
}
