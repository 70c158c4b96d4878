import { randomUUID } from 'node:crypto';
import { contentHash, MailError, type MailFileEntry, splitMailFile } from '@mailwarden/analysis';
import { ApiError, type EmailImport } from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { UploadedFile } from '../../../platform/http/uploaded-file.ts';
import type { Jobs } from '../../../platform/jobs.ts';
import { packSource, saveSources } from '../../messages/index.ts';
import type { Judges } from '../judge.ts';
import { analyseBatch } from './analyse-batch.ts';
import { inBatches } from './batches.ts';
import * as store from './store.ts';

export interface Imports {
  /** Answers once every message of the file is stored. The analysis goes on in jobs. */
  receive(actor: Actor, file: UploadedFile): Promise<EmailImport>;
  get(actor: Actor, importId: string): Promise<EmailImport>;
}

interface Dependencies {
  db: Db;
  jobs: Jobs;
  judges: Judges;
}

const longestSilenceMs = 10 * 60_000;

export function createImports({ db, jobs, judges }: Dependencies): Imports {
  const batches = jobs.queue<store.BatchRef>('import-batch', (ref) =>
    analyseBatch(db, judges, ref),
  );

  // Picks up what a killed service, or a job that ran out of retries, left behind.
  jobs.schedule('import-recovery', '* * * * *', async () => {
    await store.interruptSilentUploads(db, new Date(Date.now() - longestSilenceMs));
    for (const ref of await store.listPendingBatches(db)) await batches.enqueue(db, ref);
  });

  async function begin(actor: Actor, ref: store.ImportRef, filename: string): Promise<void> {
    await inTransaction(db, async (tx) => {
      await store.insertImport(tx, ref, filename);
      await recordEvent(tx, actor, 'emails.imported', { importId: ref.importId, filename });
    });
  }

  async function storeBatch(ref: store.BatchRef, entries: MailFileEntry[]): Promise<void> {
    const failures = entries
      .filter((entry) => 'problem' in entry)
      .map(({ position, problem }) => ({ position, code: problem }));
    const items = await Promise.all(
      entries
        .filter((entry) => 'source' in entry)
        .map(async ({ position, source }) => ({
          position,
          ...(await packSource(contentHash(source), source)),
        })),
    );
    await inTransaction(db, async (tx) => {
      await saveSources(tx, ref.workspaceId, items);
      await store.insertItems(tx, ref, items);
      await store.addProgress(tx, ref, { found: entries.length, failures });
      await batches.enqueue(tx, ref);
    });
  }

  async function get({ workspaceId }: Actor, importId: string): Promise<EmailImport> {
    const found = await store.findImport(db, { workspaceId, importId });
    if (!found) throw new ApiError('NOT_FOUND');
    return found;
  }

  return {
    get,

    async receive(actor, file) {
      const ref = { workspaceId: actor.workspaceId, importId: randomUUID() };
      let batch = 0;
      try {
        for await (const entries of inBatches(splitMailFile(file.chunks))) {
          // Not before: a file that is no mail leaves nothing behind.
          if (batch === 0) await begin(actor, ref, file.filename);
          await storeBatch({ ...ref, batch: ++batch }, entries);
        }
      } catch (error) {
        await store.endUpload(db, ref, 'interrupted');
        throw error instanceof MailError ? new ApiError(error.problem) : error;
      }
      if (batch === 0) throw new ApiError('EMPTY_FILE');
      await store.endUpload(db, ref, 'complete');
      return get(actor, ref.importId);
    },
  };
}
