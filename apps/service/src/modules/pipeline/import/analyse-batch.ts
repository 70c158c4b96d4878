import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { findImportedHashes, readSources } from '../../messages/index.ts';
import type { Judges } from '../judge.ts';
import { recordArrivals } from '../record-arrivals.ts';
import { recipientsOf } from './recipients.ts';
import { addProgress, type BatchRef, claimItems, listItems } from './store.ts';

/** Judges one stored batch. Its rows, its counts and its removal from the queue commit together. */
export async function analyseBatch(db: Db, judges: Judges, ref: BatchRef): Promise<void> {
  const { workspaceId } = ref;
  const items = await listItems(db, ref);
  const hashes = items.map(({ hash }) => hash);
  const known = await findImportedHashes(db, workspaceId, hashes);
  const unknown = hashes.filter((hash) => !known.has(hash));
  const sources = await readSources(db, workspaceId, unknown);
  const { judge, domains } = await judges.open(workspaceId);

  const outcomes = new Map(
    await Promise.all(
      Array.from(sources, async ([hash, bytes]) => [hash, await judge(bytes)] as const),
    ),
  );
  const failures = items.flatMap(({ position, hash }) => {
    const outcome = outcomes.get(hash);
    return outcome && 'problem' in outcome ? [{ position, code: outcome.problem }] : [];
  });
  const arrival = { source: 'import', receivedAt: new Date() } as const;
  const arrivals = [...outcomes].flatMap(([contentHash, outcome]) => {
    if ('problem' in outcome) return [];
    const { analysis } = outcome;
    const recipients = recipientsOf(analysis.message, domains);
    return recipients.map((recipient) => ({ ...arrival, analysis, contentHash, recipient }));
  });

  await inTransaction(db, async (tx) => {
    if (!(await claimItems(tx, ref))) return;
    const recorded = await recordArrivals(tx, workspaceId, arrivals);
    const added = new Set(recorded.map(({ contentHash }) => contentHash)).size;
    const duplicates = items.length - added - failures.length;
    await addProgress(tx, ref, { added, duplicates, failures });
  });
}
