import type { MailboxProblem } from '@mailwarden/contracts';
import { MailboxError } from '../../../mailbox/mailbox-error.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import { findCopies } from '../../mailboxes/find-copies.ts';
import type { Visit } from '../../mailboxes/read-items.ts';
import type { Errands } from '../../mailboxes/turn.ts';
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

export function createErrands(deps: EditDependencies & { db: Db }): Errands {
  const { db } = deps;

  function act(visit: Visit, first: Located, messages: Located[]): Promise<Outcome[]> {
    const kind = kindOf(first.step);
    if (kind === 'replace') return replaceMessage(visit, first, editOf(deps, visit, first.step));
    return kind === 'destroy' ? destroyMessages(visit, messages) : moveMessages(visit, messages);
  }

  function toFailures(error: unknown, messages: Located[]): Outcome[] {
    if (!(error instanceof MailboxError && refusals.includes(error.fault.problem))) throw error;
    const { problem: reason, detail } = error.fault;
    return messages.map((located) => ({ located, status: 'failed', reason, detail }));
  }

  return {
    async run(visit, mayResume) {
      const pending = await listPending(db, visit.stored);
      const steps = nextBatch(pending.filter(({ placements }) => mayResume || !placements)).slice(
        0,
        visit.mailbox.batchSize,
      );
      const messages = steps.length > 0 ? await locate(visit, steps) : [];
      const [first] = messages;
      if (!first) return false;
      await finish(
        visit,
        await act(visit, first, messages).catch((error: unknown) => toFailures(error, messages)),
      );
      return true;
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
