import { mayApply } from '@mailwarden/analysis';
import { isThreat } from '@mailwarden/domain';
import { chunk } from 'es-toolkit';
import type { Db } from '../../platform/database/database.ts';
import { inTransaction } from '../../platform/database/database.ts';
import type { Judgement, KnowledgeChange } from '../detection/index.ts';
import { deleteKnowledgeChanges, listKnowledgeChanges, openJudge } from '../detection/index.ts';
import type { Concluded, ThreatCause } from '../messages/index.ts';
import {
  findContaining,
  listFacts,
  lockMailLog,
  scanFingerprints,
  setVerdicts,
} from '../messages/index.ts';
import type { AutoRemediation } from '../remediation/index.ts';

interface Dependencies {
  db: Db;
  autoRemediation: AutoRemediation;
}

const contentsPerCommit = 500;

/** The content hashes of the mail whose verdict or reasons these changes can alter. */
async function findCandidates(
  db: Db,
  workspaceId: string,
  changes: KnowledgeChange[],
): Promise<Set<string>> {
  const values = changes.flatMap((change) => (change.kind === 'indicators' ? change.values : []));
  const candidates = await findContaining(db, workspaceId, values);
  for (const change of changes) if ('contentHash' in change) candidates.add(change.contentHash);

  const corrections = changes.flatMap((change) =>
    change.kind === 'correction' ? [change.correction] : [],
  );
  if (corrections.length === 0) return candidates;
  for await (const page of scanFingerprints(db, workspaceId)) {
    for (const { contentHash, fingerprint, senderAddress } of page) {
      if (corrections.some((each) => mayApply(each, fingerprint, senderAddress)))
        candidates.add(contentHash);
    }
  }
  return candidates;
}

type FindCause = (before: Concluded, after: Judgement) => ThreatCause | null;

/** Which of the changes makes a message a threat, or confirms it as one. Auto-remediation acts on that. */
function causesAmong(changes: KnowledgeChange[]): FindCause {
  const changedValues = new Set(
    changes.flatMap((change) => (change.kind === 'indicators' ? change.values : [])),
  );
  return (before, { contentHash, classification, confirmedBy, indicators, conclusion }) => {
    if (!isThreat(classification.verdict)) return null;
    const values = indicators.map(({ value }) => value).filter((value) => changedValues.has(value));
    if (values.length > 0) return { kind: 'indicator', values };
    for (const change of changes) {
      if (change.kind === 'correction' && change.contentHash === confirmedBy)
        return { kind: 'confirmedThreat', emailId: change.emailId };
      if (
        change.kind === 'rescan' &&
        change.contentHash === contentHash &&
        conclusion.verdict !== before.conclusion.verdict
      )
        return { kind: 'rescan' };
    }
    return null;
  };
}

async function concludeAgain(
  tx: Db,
  workspaceId: string,
  hashes: string[],
  findCause: FindCause,
): Promise<void> {
  await lockMailLog(tx, workspaceId);
  const examined = await listFacts(tx, workspaceId, hashes);
  const judge = await openJudge(tx, workspaceId, examined);
  const verdicts = examined.map((facts) => {
    const judgement = judge(facts);
    return { ...judgement, cause: findCause(facts, judgement) };
  });
  await setVerdicts(tx, workspaceId, verdicts);
}

/**
 * Makes a workspace's verdicts follow its knowledge, with the same judge as on arrival. The changes
 * are deleted last, so a run that is cut off is simply repeated. Answers whether there were any.
 */
export async function reevaluate(
  { db, autoRemediation }: Dependencies,
  workspaceId: string,
  stopping: AbortSignal,
): Promise<boolean> {
  const pending = await listKnowledgeChanges(db, workspaceId);
  if (pending.length === 0) return false;
  const changes = pending.map(({ change }) => change);

  // Mail that was being judged by the older knowledge holds this lock until it is in the log.
  await inTransaction(db, (tx) => lockMailLog(tx, workspaceId));
  const candidates = await findCandidates(db, workspaceId, changes);
  const findCause = causesAmong(changes);
  for (const hashes of chunk([...candidates], contentsPerCommit)) {
    if (stopping.aborted) return false;
    await inTransaction(db, (tx) => concludeAgain(tx, workspaceId, hashes, findCause));
  }

  // Only now, so that all the mail that one change convicts counts towards the approval limit.
  await autoRemediation.readOutbox(workspaceId);
  await deleteKnowledgeChanges(
    db,
    workspaceId,
    pending.map(({ id }) => id),
  );
  return true;
}
