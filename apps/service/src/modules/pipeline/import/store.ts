import type { EmailImport } from '@mailwarden/contracts';
import type { MailProblem } from '@mailwarden/validation';
import { type Db, isUuid } from '../../../platform/database/database.ts';

export interface ImportRef {
  workspaceId: string;
  importId: string;
}

export interface BatchRef extends ImportRef {
  batch: number;
}

export interface PendingItem {
  position: number;
  hash: string;
}

interface Failure {
  position: number;
  code: MailProblem;
}

interface Progress {
  found?: number;
  added?: number;
  duplicates?: number;
  failures: Failure[];
}

const listedFailures = 1000;

export async function insertImport(db: Db, ref: ImportRef, filename: string): Promise<void> {
  const { workspaceId, importId: id } = ref;
  await db.insertInto('imports').values({ id, workspaceId, filename }).execute();
}

export async function findImport(db: Db, ref: ImportRef): Promise<EmailImport | null> {
  if (!isUuid(ref.importId)) return null;
  const row = await db
    .selectFrom('imports')
    .select(['id', 'filename', 'startedAt', 'upload', 'total', 'added', 'duplicates', 'failed'])
    .where('workspaceId', '=', ref.workspaceId)
    .where('id', '=', ref.importId)
    .executeTakeFirst();
  if (!row) return null;

  const failures = await db
    .selectFrom('importFailures')
    .select(['position', 'code'])
    .where((eb) => eb.and({ ...ref }))
    .orderBy('position')
    .limit(listedFailures)
    .execute();
  const { upload, startedAt, ...rest } = row;
  const isAnalysed = row.added + row.duplicates + row.failed === row.total;
  const ending = upload === 'complete' ? 'done' : upload;
  const status = isAnalysed || upload === 'receiving' ? ending : 'analysing';
  return { ...rest, startedAt: startedAt.toISOString(), status, failures };
}

export async function addProgress(db: Db, ref: ImportRef, progress: Progress): Promise<void> {
  const { workspaceId, importId } = ref;
  const { found = 0, added = 0, duplicates = 0, failures } = progress;
  await db
    .updateTable('imports')
    .set((eb) => ({
      total: eb('total', '+', found),
      added: eb('added', '+', added),
      duplicates: eb('duplicates', '+', duplicates),
      failed: eb('failed', '+', failures.length),
      ...(found > 0 && { upload: 'receiving', lastReceivedAt: new Date() }),
    }))
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', importId)
    .execute();
  if (failures.length === 0) return;
  await db
    .insertInto('importFailures')
    .values(failures.map((failure) => ({ workspaceId, importId, ...failure })))
    .execute();
}

export async function endUpload(
  db: Db,
  { workspaceId, importId }: ImportRef,
  upload: 'complete' | 'interrupted',
): Promise<void> {
  await db
    .updateTable('imports')
    .set({ upload })
    .where('workspaceId', '=', workspaceId)
    .where('id', '=', importId)
    .execute();
}

/** For uploads whose service was killed before it could say so. */
export async function interruptSilentUploads(db: Db, silentSince: Date): Promise<void> {
  await db
    .updateTable('imports')
    .set({ upload: 'interrupted' })
    .where('upload', '=', 'receiving')
    .where('lastReceivedAt', '<', silentSince)
    .execute();
}

export async function insertItems(db: Db, ref: BatchRef, items: PendingItem[]): Promise<void> {
  if (items.length === 0) return;
  await db
    .insertInto('importItems')
    .values(items.map(({ position, hash }) => ({ ...ref, position, hash })))
    .execute();
}

export function listItems(db: Db, ref: BatchRef): Promise<PendingItem[]> {
  return db
    .selectFrom('importItems')
    .select(['position', 'hash'])
    .where((eb) => eb.and({ ...ref }))
    .orderBy('position')
    .execute();
}

/** False when another run has settled the batch already. */
export async function claimItems(db: Db, ref: BatchRef): Promise<boolean> {
  const claimed = await db
    .deleteFrom('importItems')
    .where((eb) => eb.and({ ...ref }))
    .returning('position')
    .execute();
  return claimed.length > 0;
}

/** Jobs are taken in order, so one that was lost is soon among the earliest. */
export function listPendingBatches(db: Db): Promise<BatchRef[]> {
  return db
    .selectFrom('importItems')
    .select(['workspaceId', 'importId', 'batch'])
    .distinct()
    .orderBy('batch')
    .limit(200)
    .execute();
}
