import { isDeepStrictEqual } from 'node:util';
import type { Classification, Lesson } from '@mailwarden/analysis';
import {
  ApiError,
  type Correction,
  type InputOf,
  type verdictsContract,
} from '@mailwarden/contracts';
import type { Actor } from '../../../platform/actor.ts';
import { recordEvent } from '../../../platform/audit.ts';
import { type Db, inTransaction, isUuid } from '../../../platform/database/database.ts';
import type { Sources } from '../../mailboxes/index.ts';
import { lockMailLog, readSources } from '../../messages/index.ts';
import type { Judges } from '../../pipeline/index.ts';
import type { AutoRemediation } from '../../remediation/index.ts';
import * as store from './store.ts';

type CorrectionInput = InputOf<typeof verdictsContract.correct>;

export interface Corrections {
  get(actor: Actor, emailId: string): Promise<Correction | null>;
  /** Null when the message is back at its original verdict. */
  correct(actor: Actor, input: CorrectionInput): Promise<Correction | null>;
}

interface Dependencies {
  db: Db;
  sources: Sources;
  judges: Judges;
  autoRemediation: AutoRemediation;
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

/** A stored copy comes first: filter enhancement keeps one, which outlasts a deletion. */
async function readMessage(
  { db, sources }: Dependencies,
  workspaceId: string,
  id: string,
): Promise<Buffer | undefined> {
  const email = await store.findClassification(db, workspaceId, id);
  if (!email) return undefined;
  const [copy] = (await readSources(db, workspaceId, [email.contentHash])).values();
  try {
    return copy ?? (await sources.open(workspaceId, id)).bytes;
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}

/** Null when the message can no longer be read. It is corrected all the same. */
async function prepareLesson(
  deps: Dependencies,
  workspaceId: string,
  input: CorrectionInput,
): Promise<Lesson | null> {
  const bytes = await readMessage(deps, workspaceId, input.id);
  const examined = bytes && (await (await deps.judges.open(workspaceId)).examine(bytes));
  if (!examined || 'problem' in examined) return null;
  return {
    ...toClassification(input),
    sketch: examined.sketch,
    senderAddress: examined.sender.address,
    isSenderConfirmed: examined.sender.isConfirmed,
  };
}

async function applyCorrection(
  tx: Db,
  actor: Actor,
  input: CorrectionInput,
  lesson: Lesson | null,
): Promise<Correction | null> {
  const { workspaceId } = actor;
  await lockMailLog(tx, workspaceId);
  const email = await store.findClassification(tx, workspaceId, input.id);
  if (!email) throw new ApiError('NOT_FOUND');
  const { contentHash, subject, ...before } = email;
  if (input.seenVerdict && input.seenVerdict !== before.verdict)
    throw new ApiError('EDIT_CONFLICT');

  const message = { workspaceId, contentHash };
  const after = toClassification(input);
  const earlier = await store.findCorrection(tx, message);
  if (isDeepStrictEqual(before, after)) return earlier;

  const original = earlier?.original ?? before;
  await store.updateClassification(tx, message, after);
  await store.deleteCorrection(tx, message);
  if (!isDeepStrictEqual(original, after)) {
    await store.insertCorrection(tx, message, { original, lesson, correctedBy: actor.email });
    await store.pruneCorrections(tx, workspaceId);
  }
  const correction = await store.findCorrection(tx, message);
  await recordEvent(tx, actor, 'verdicts.corrected', { emailId: input.id, subject, before, after });
  return correction;
}

export function createCorrections(deps: Dependencies): Corrections {
  const { db, autoRemediation } = deps;
  return {
    async get({ workspaceId }, emailId) {
      const email = await store.findClassification(db, workspaceId, emailId);
      if (!email) throw new ApiError('NOT_FOUND');
      return store.findCorrection(db, { workspaceId, contentHash: email.contentHash });
    },

    async correct(actor, input) {
      const lesson = await prepareLesson(deps, actor.workspaceId, input);
      return inTransaction(db, async (tx) => {
        // Also when the verdict stays: to give a threat's own verdict is to confirm it.
        if (isUuid(input.id))
          await autoRemediation.notify(tx, actor.workspaceId, { emailId: input.id });
        return applyCorrection(tx, actor, input, lesson);
      });
    },
  };
}
