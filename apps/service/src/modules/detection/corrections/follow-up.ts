import { isDeepStrictEqual } from 'node:util';
import type { Classification } from '@mailwarden/analysis';
import type { Db } from '../../../platform/database/database.ts';
import { listFacts, setVerdicts } from '../../messages/index.ts';
import { classificationOf, openJudge } from '../judge.ts';
import type { OnKnowledgeChange } from '../knowledge-change-store.ts';
import * as store from './store.ts';

export const areEqual = (a: Classification, b: Classification): boolean =>
  isDeepStrictEqual(classificationOf(a), classificationOf(b));

/** The copies of the message itself change in the same commit. Similar mail follows in a job. */
export async function judgeCopies(
  tx: Db,
  { workspaceId, contentHash }: store.MessageRef,
): Promise<void> {
  const variants = await listFacts(tx, workspaceId, [contentHash]);
  const judge = await openJudge(tx, workspaceId, variants);
  await setVerdicts(
    tx,
    workspaceId,
    variants.map((facts) => ({ ...judge(facts), cause: null })),
  );
}

/**
 * Going back to the original verdict stays stored while another correction still convicts the
 * message. Once the analysis agrees again, it is the withdrawal that it was meant to be.
 */
export async function completeWithdrawals(
  tx: Db,
  workspaceId: string,
  onKnowledgeChange: OnKnowledgeChange,
): Promise<void> {
  const reverted = await store.listReverted(tx, workspaceId);
  if (reverted.length === 0) return;
  const examined = await listFacts(
    tx,
    workspaceId,
    reverted.map(({ contentHash }) => contentHash),
  );
  const judge = await openJudge(tx, workspaceId, examined);
  for (const { contentHash, emailId, decision } of reverted) {
    const own = examined.filter((facts) => facts.contentHash === contentHash);
    if (!own.every((facts) => areEqual(judge(facts).conclusion, decision))) continue;
    await store.deleteCorrection(tx, { workspaceId, contentHash });
    await onKnowledgeChange(tx, workspaceId, {
      kind: 'correction',
      emailId,
      contentHash,
      correction: decision,
    });
  }
}
