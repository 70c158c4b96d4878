import type { FileAnalysis } from '@mailwarden/contracts';
import type { Db } from '../../../platform/database/database.ts';

export async function saveAnalysis(
  db: Db,
  workspaceId: string,
  analysis: FileAnalysis,
): Promise<void> {
  const row = { inspectedAt: new Date(analysis.inspectedAt), analysis: JSON.stringify(analysis) };
  await db
    .insertInto('fileAnalyses')
    .values({ workspaceId, sha256: analysis.id, ...row })
    .onConflict((conflict) => conflict.columns(['workspaceId', 'sha256']).doUpdateSet(row))
    .execute();
}

export async function findAnalysis(
  db: Db,
  workspaceId: string,
  sha256: string,
): Promise<FileAnalysis | undefined> {
  if (!/^[\da-f]{64}$/.test(sha256)) return undefined;
  const row = await db
    .selectFrom('fileAnalyses')
    .select('analysis')
    .where('workspaceId', '=', workspaceId)
    .where('sha256', '=', sha256)
    .executeTakeFirst();
  return row?.analysis;
}

export async function deleteAnalysesBefore(db: Db, time: Date): Promise<void> {
  await db.deleteFrom('fileAnalyses').where('inspectedAt', '<', time).execute();
}
