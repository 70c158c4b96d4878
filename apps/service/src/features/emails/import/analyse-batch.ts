import type { AnalysisPool } from '@mailwarden/analysis';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { readSources } from '../../../platform/source-store.ts';
import { readAnalysisContext } from '../../workspaces/store.ts';
import { toLogRow } from '../log-row.ts';
import { findImportedHashes, insertEmails } from '../store.ts';
import { recipientsOf } from './recipients.ts';
import { addProgress, type BatchRef, claimItems, listItems } from './store.ts';

/** Judges one stored batch. Its rows, its counts and its removal from the queue commit together. */
export async function analyseBatch(db: Db, pool: AnalysisPool, ref: BatchRef): Promise<void> {
  const { workspaceId } = ref;
  const items = await listItems(db, ref);
  const hashes = items.map(({ hash }) => hash);
  const known = await findImportedHashes(db, workspaceId, hashes);
  const unknown = hashes.filter((hash) => !known.has(hash));
  const sources = await readSources(db, workspaceId, unknown);
  const context = await readAnalysisContext(db, workspaceId);

  const outcomes = new Map(
    await Promise.all(
      Array.from(
        sources,
        async ([hash, bytes]) => [hash, await pool.analyse(bytes, context)] as const,
      ),
    ),
  );
  const failures = items.flatMap(({ position, hash }) => {
    const outcome = outcomes.get(hash);
    return outcome && 'problem' in outcome ? [{ position, code: outcome.problem }] : [];
  });
  const arrival = { workspaceId, source: 'import', receivedAt: new Date() } as const;
  const rows = [...outcomes].flatMap(([contentHash, outcome]) => {
    if ('problem' in outcome) return [];
    return recipientsOf(outcome.analysis.message, context.domains).map((recipient) =>
      toLogRow(outcome.analysis, { ...arrival, contentHash, recipient }),
    );
  });

  await inTransaction(db, async (tx) => {
    if (!(await claimItems(tx, ref))) return;
    const { size: added } = await insertEmails(tx, rows);
    const duplicates = items.length - added - failures.length;
    await addProgress(tx, ref, { added, duplicates, failures });
  });
}
