import type { Analysis, Examination } from '@mailwarden/analysis';
import type { Db } from '../../../platform/database/database.ts';
import { openJudge } from '../../detection/index.ts';
import type { Facts } from '../../messages/index.ts';
import { hashObservable, insertExaminations, listExaminations } from '../../messages/index.ts';
import type { Examined } from './examine.ts';

export interface ConcludedMessage extends Examined {
  analysis: Analysis;
}

type Shown = Facts & Pick<Examination, 'message'>;

function toFacts({ contentHash, examination, reports }: Examined): Shown {
  const { message, border: _, observables, ...assessment } = examination;
  return {
    contentHash,
    variant: 0,
    message,
    assessment,
    reports,
    observables: observables.map(hashObservable),
  };
}

/**
 * Concludes a verdict from each examination and the workspace's knowledge, and stores both. A content
 * that was examined before keeps that examination, so that all its copies have one verdict.
 */
export async function concludeAndStore(
  tx: Db,
  workspaceId: string,
  examined: Examined[],
): Promise<ConcludedMessage[]> {
  const stored = await listExaminations(
    tx,
    workspaceId,
    examined.map(({ contentHash }) => contentHash),
  );
  const cases = examined.map((message) => {
    const earlier = stored.find(({ contentHash }) => contentHash === message.contentHash);
    return { message, isNew: !earlier, facts: earlier ?? toFacts(message) };
  });
  const judge = await openJudge(
    tx,
    workspaceId,
    cases.map(({ facts }) => facts),
  );
  const judged = cases.map((each) => ({ ...each, judgement: judge(each.facts) }));

  await insertExaminations(
    tx,
    workspaceId,
    judged
      .filter(({ isNew }) => isNew)
      .map(({ message, facts, judgement }) => ({
        ...facts,
        ...judgement,
        border: message.examination.border,
      })),
  );
  return judged.map(({ message, facts, judgement: { conclusion, classification } }) => ({
    ...message,
    analysis: { message: facts.message, ...conclusion, ...classification },
  }));
}
