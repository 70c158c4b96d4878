import type { MailboxFault, MailboxProblem } from '@mailwarden/contracts';
import { MailboxError } from '../../../connectors/mailbox-error.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { findCopies } from '../../mailboxes/find-copies.ts';
import type { Visit } from '../../mailboxes/read-items.ts';
import type { Errands } from '../../mailboxes/sync-run.ts';
import { lockRemediations } from '../store.ts';
import { destroyMessages } from './destroy.ts';
import { type EditDependencies, editOf } from './edits.ts';
import { finish, type Located, type Outcome } from './ledger.ts';
import { moveMessages } from './move.ts';
import { replaceMessage } from './replace.ts';
import { listPending, postponeSteps, type Step } from './store.ts';

/** These say that an action is not allowed, and waiting would not change that. */
const refusals: MailboxProblem[] = [
  'refused',
  'forbidden',
  'scopeMissing',
  'hardDeleteUnavailable',
  'unsafeServer',
];
/** Someone is waiting for the result of a manual step. The others last about half an hour. */
const attempts = { manual: 3, automatic: 14 };
/** Each of these may cost a search through every folder. */
const resumedPerBatch = 50;

function kindOf({ action, isAboutLinks, keptSource }: Step): 'replace' | 'destroy' | 'move' {
  if (action === 'stripAttachment' || isAboutLinks || keptSource !== null) return 'replace';
  return action === 'hardDelete' ? 'destroy' : 'move';
}

/** The first step, and those that can be done in one go with it. */
function nextBatch(steps: Step[]): Step[] {
  const [first] = steps;
  if (!first || kindOf(first) === 'replace') return steps.slice(0, 1);
  const alike = steps.filter(
    (step) =>
      kindOf(step) === kindOf(first) &&
      step.action === first.action &&
      step.destination === first.destination,
  );
  return alike.some(({ placements }) => placements) ? alike.slice(0, resumedPerBatch) : alike;
}

async function locate(visit: Visit, steps: Step[]): Promise<Located[]> {
  const copies = await findCopies(visit, steps);
  return steps.map((step) => ({ step, items: [], knownKeys: [], ...copies.get(step.contentHash) }));
}

function toRefusal(error: unknown): MailboxFault {
  if (error instanceof MailboxError && refusals.includes(error.fault.problem)) return error.fault;
  throw error;
}

function toFailure(step: Step, { problem: reason, detail }: MailboxFault): Outcome {
  return { located: { step, items: [], knownKeys: [] }, status: 'failed', reason, detail };
}

export function createErrands(deps: EditDependencies & { db: Db }): Errands {
  const { db } = deps;

  async function act(visit: Visit, steps: Step[]): Promise<Outcome[]> {
    const messages = await locate(visit, steps);
    const [first] = messages;
    if (!first) return [];
    const kind = kindOf(first.step);
    if (kind === 'replace') return replaceMessage(visit, first, editOf(deps, visit, first.step));
    return kind === 'destroy' ? destroyMessages(visit, messages) : moveMessages(visit, messages);
  }

  /** A refusal may be about one message or folder, and some may have been done before it. */
  async function actOrSingleOut(visit: Visit, steps: Step[]): Promise<void> {
    const outcomes = await act(visit, steps).catch(toRefusal);
    if (Array.isArray(outcomes)) return finish(visit, outcomes);
    if (steps.length === 1)
      return finish(
        visit,
        steps.map((step) => toFailure(step, outcomes)),
      );
    const ids = new Set(steps.map(({ id }) => id));
    for (const step of await listPending(db, visit.stored)) {
      if (ids.has(step.id)) await actOrSingleOut(visit, [step]);
    }
  }

  return {
    async run(visit, mayResume) {
      const pending = await listPending(db, visit.stored);
      const steps = nextBatch(pending.filter(({ placements }) => mayResume || !placements));
      if (steps.length > 0) await actOrSingleOut(visit, steps.slice(0, visit.mailbox.batchSize));
      return steps.length > 0;
    },

    async postpone(mailbox, fault) {
      // A rate limit passes by itself, however long the work is.
      if (fault.problem === 'rateLimited' || (await listPending(db, mailbox)).length === 0) return;
      await inTransaction(db, async (tx) => {
        await lockRemediations(tx, mailbox.workspaceId);
        await postponeSteps(tx, mailbox, fault, attempts);
      });
    },
  };
}
