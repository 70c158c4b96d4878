import type { Db } from '../../../platform/database/database.ts';
import { withLease } from '../../../platform/database/leases.ts';
import type { Parts } from '../../../platform/parts.ts';
import type { IngestDependencies } from '../delivery.ts';
import { importBatch } from './import-batch.ts';
import * as store from './store.ts';

type Dependencies = IngestDependencies & Pick<Parts, 'jobs' | 'leases' | 'logger'>;

/** Has the workspace's stored batches judged once `tx` commits. */
export type EnqueueImport = (tx: Db, workspaceId: string) => Promise<void>;

const longestSilenceMs = 10 * 60_000;
/** As many services as this can work on one workspace's imports at once. */
const batchesOffered = 16;

/**
 * A workspace has one waiting job, which does one batch and puts the next job at the end of the
 * queue. So workspaces take turns, however much each has uploaded.
 */
export function createImportQueue(deps: Dependencies): EnqueueImport {
  const { db, jobs, leases } = deps;
  const enqueue: EnqueueImport = (tx, workspaceId) => queue.enqueue(tx, { workspaceId });

  const queue = jobs.queue<{ workspaceId: string }>(
    'import-batch',
    async ({ workspaceId }, stopping) => {
      const batches = await store.listPendingBatches(db, workspaceId, batchesOffered);
      for (const ref of batches) {
        const isTaken = await withLease(leases, `import ${ref.importId} ${ref.batch}`, async () => {
          if (batches.length > 1) await enqueue(db, workspaceId);
          await importBatch(deps, ref, stopping);
          return true;
        });
        if (isTaken) return;
      }
    },
  );

  // Picks up what a killed service, or a job that ran out of retries, left behind.
  jobs.schedule('import-recovery', '* * * * *', async () => {
    await store.interruptSilentUploads(db, new Date(Date.now() - longestSilenceMs));
    for (const workspaceId of await store.listImportingWorkspaces(db))
      await enqueue(db, workspaceId);
  });

  return enqueue;
}
