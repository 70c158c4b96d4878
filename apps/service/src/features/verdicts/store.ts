import type { AnalysisContext } from '@mailwarden/analysis';
import type { Db } from '../../platform/database/database.ts';

export function readAnalysisContext(db: Db, workspaceId: string): Promise<AnalysisContext> {
  return db
    .selectFrom('workspaces')
    .select(['domains', 'people'])
    .where('id', '=', workspaceId)
    .executeTakeFirstOrThrow();
}
