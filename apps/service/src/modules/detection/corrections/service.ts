import {
  type AnalysisPool,
  type Assessment,
  type Classification,
  examineInPool,
  toCorrection,
} from '@mailwarden/analysis';
import {
  ApiError,
  type Correction,
  type InputOf,
  type verdictsContract,
} from '@mailwarden/contracts';
import { isThreat } from '@mailwarden/domain';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import type { Db } from '../../../platform/database/database.ts';
import { inTransaction } from '../../../platform/database/database.ts';
import { readAnalysisContext } from '../../identity/index.ts';
import type { Sources } from '../../mailboxes/index.ts';
import type { Concluded, Facts } from '../../messages/index.ts';
import { listFacts, lockMailLog } from '../../messages/index.ts';
import { classificationOf } from '../judge.ts';
import type { OnKnowledgeChange } from '../knowledge-change-store.ts';
import { areEqual, completeWithdrawals, judgeCopies } from './follow-up.ts';
import * as store from './store.ts';

type CorrectionInput = InputOf<typeof verdictsContract.correct>;

export interface Corrections {
  get(actor: Actor, emailId: string): Promise<Correction | null>;
  /** Returns null when the message is back at the verdict of the analysis. */
  correct(actor: Actor, input: CorrectionInput): Promise<Correction | null>;
}

interface Dependencies {
  db: Db;
  pool: AnalysisPool;
  sources: Sources;
  onKnowledgeChange: OnKnowledgeChange;
}

interface Correctable {
  email: store.CorrectableEmail;
  message: store.MessageRef;
  facts: Facts & Concluded;
  correction: store.CorrectionRow | undefined;
}

function toClassification(input: CorrectionInput): Classification {
  const { verdict, fraudType, spamLevel, lowPriorityClass } = input;
  return {
    verdict,
    fraudType: verdict === 'spearPhishing' ? (fraudType ?? null) : null,
    spamLevel: verdict === 'spam' ? (spamLevel ?? 'medium') : null,
    lowPriorityClass: verdict === 'lowPriority' ? (lowPriorityClass ?? 'newsletter') : null,
  };
}

async function find(db: Db, workspaceId: string, id: string): Promise<Correctable> {
  const email = await store.findCorrectable(db, workspaceId, id);
  const variants = email ? await listFacts(db, workspaceId, [email.contentHash]) : [];
  const facts = variants.find(({ variant }) => variant === email?.variant);
  if (!email || !facts) throw new ApiError('NOT_FOUND');
  const message = { workspaceId, contentHash: email.contentHash };
  return { email, message, facts, correction: await store.findCorrection(db, message) };
}

/** Null where the person and the analysis have always agreed, as on a confirmed threat. */
function describe({ facts, correction }: Correctable): Correction | null {
  if (!correction) return null;
  const { decision, correctedBy, correctedAt } = correction;
  const original = [facts.conclusion, correction.original].find(
    (each) => !areEqual(each, decision),
  );
  if (!original) return null;
  return {
    original: classificationOf(original),
    correctedBy,
    correctedAt: correctedAt.toISOString(),
    isLearned: decision.fingerprint.length > 0,
  };
}

/** An examination without a fingerprint could match no other mail, so its message is read again. */
async function readAssessment(
  { db, pool, sources }: Dependencies,
  workspaceId: string,
  id: string,
): Promise<Assessment> {
  const { assessment } = (await find(db, workspaceId, id)).facts;
  const source = assessment.fingerprint.length === 0 && (await sources.tryRead(workspaceId, id));
  const examined =
    source && (await examineInPool(pool, source, await readAnalysisContext(db, workspaceId)));
  return examined && !('problem' in examined) ? examined : assessment;
}

/** A change back to the verdict of the analysis withdraws the correction. */
async function saveDecision(
  tx: Db,
  actor: Actor,
  { email, message, facts, correction }: Correctable,
  decision: store.CorrectionRow['decision'],
): Promise<void> {
  const isChange = !areEqual(email, decision);
  if (isChange && areEqual(decision, facts.conclusion)) return store.deleteCorrection(tx, message);
  if (!isChange && correction) return;
  const original = correction?.original ?? classificationOf(email);
  await store.saveCorrection(tx, message, {
    original,
    decision,
    correctedBy: actor.email,
    correctedAt: new Date(),
  });
}

export function createCorrections(deps: Dependencies): Corrections {
  const { db, onKnowledgeChange } = deps;

  async function apply(
    tx: Db,
    actor: Actor,
    input: CorrectionInput,
    assessment: Assessment,
  ): Promise<void> {
    const { workspaceId } = actor;
    const found = await find(tx, workspaceId, input.id);
    const { email, message, correction: earlier } = found;
    if (input.seenVerdict && input.seenVerdict !== email.verdict)
      throw new ApiError('EDIT_CONFLICT');
    const [before, after] = [classificationOf(email), toClassification(input)];
    const isChange = !areEqual(before, after);
    // Giving a threat the verdict that it already has confirms it.
    if (!isChange && !isThreat(after.verdict)) return;

    const decision = toCorrection(after, assessment);
    await saveDecision(tx, actor, found, decision);
    await judgeCopies(tx, message);
    const about = {
      kind: 'correction',
      emailId: input.id,
      contentHash: email.contentHash,
    } as const;
    // The earlier correction may have another fingerprint, and so have affected other mail.
    for (const correction of earlier ? [earlier.decision, decision] : [decision]) {
      await onKnowledgeChange(tx, workspaceId, { ...about, correction });
    }
    await completeWithdrawals(tx, workspaceId, onKnowledgeChange);
    if (isChange) {
      await recordEvent(tx, actor, 'verdicts.corrected', {
        emailId: input.id,
        subject: email.subject,
        before,
        after,
      });
    }
  }

  return {
    get: async ({ workspaceId }, emailId) => describe(await find(db, workspaceId, emailId)),

    async correct(actor, input) {
      const { workspaceId } = actor;
      const assessment = await readAssessment(deps, workspaceId, input.id);
      return inTransaction(db, async (tx) => {
        await lockMailLog(tx, workspaceId);
        await apply(tx, actor, input, assessment);
        return describe(await find(tx, workspaceId, input.id));
      });
    },
  };
}
