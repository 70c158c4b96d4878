import type { MailboxItem, Placement } from '../../../connectors/connector.ts';
import { type Db, inTransaction } from '../../../platform/database/database.ts';
import type { Copies, OpenMailbox } from '../../mailboxes/index.ts';
import { forgetItems, saveItems } from '../../mailboxes/index.ts';
import { forgetRewritten } from './rewritten-store.ts';
import { type Ending, type PendingAction, saveBeginnings, saveEndings } from './store.ts';

/** An action, and where its message lies. */
export interface Located extends Copies {
  pending: PendingAction;
}

export interface Outcome extends Omit<Ending, 'id'> {
  located: Located;
  /** The message's copies afterwards, if they are no longer those that were found. */
  items?: MailboxItem[];
}

export const skipped = (located: Located, reason: Ending['reason']): Outcome => ({
  located,
  status: 'skipped',
  reason,
});

/** Nothing is left to do. That is a success for an action that was cut short, and for an undo. */
export function settled(located: Located): Outcome {
  const { placements, action } = located.pending;
  return placements || action === 'undo'
    ? { located, status: 'done' }
    : skipped(located, 'alreadyDone');
}

const mostRaces = 3;

/** Its reader moved it between our look and our act. The action is taken up again, and searches. */
export function raced(located: Located, items: MailboxItem[]): Outcome {
  if (located.pending.attempts + 1 < mostRaces) return { located, items, status: 'pending' };
  return { located, items, status: 'failed', reason: 'refused' };
}

/** A removal succeeds for a message that has moved away too, so this is asked just before one. */
export async function findPresent(
  { mailbox }: OpenMailbox,
  items: MailboxItem[],
): Promise<Set<string>> {
  return new Set((await mailbox.look(items.map(({ key }) => key))).map(({ key }) => key));
}

export interface Intent {
  located: Located;
  /** The copies that are about to be touched. */
  items: MailboxItem[];
  keptSource?: string | null;
}

/** Once a copy has been touched, only the first record knows where it lay. */
function placementsOf({ located: { pending }, items }: Intent): Placement[] {
  if (pending.placements && items.length < pending.placements.length) return pending.placements;
  return items.map(({ folder, role, isRead, flags }) => ({ folder, role, isRead, flags }));
}

/** Commits what is needed to finish or undo these, and answers those that may go ahead. */
export async function begin<Kind extends Intent>(
  { db, stored: { workspaceId } }: OpenMailbox,
  intents: Kind[],
  alongside?: (tx: Db) => Promise<void>,
): Promise<Kind[]> {
  if (intents.length === 0) return [];
  const beginnings = intents.map((intent) => {
    const { id, keptSource } = intent.located.pending;
    return { id, placements: placementsOf(intent), keptSource: intent.keptSource ?? keptSource };
  });
  const save = (tx: Db): Promise<Set<string>> => saveBeginnings(tx, workspaceId, beginnings);
  const begun = await (alongside
    ? inTransaction(db, (tx) => alongside(tx).then(() => save(tx)))
    : save(db));
  return intents.filter(({ located }) => begun.has(located.pending.id));
}

function hasOriginalLinks({ located: { pending }, status }: Outcome): boolean {
  return (
    pending.isAboutLinks &&
    pending.action !== 'rewriteLinks' &&
    (status === 'done' || status === 'skipped')
  );
}

/** Commits the results, together with where the messages are now. */
export async function finish({ db, stored }: OpenMailbox, outcomes: Outcome[]): Promise<void> {
  if (outcomes.length === 0) return;
  const present = outcomes.flatMap(({ located, items = located.items }) =>
    items.map((item) => ({ ...item, contentHash: located.pending.contentHash })),
  );
  const presentKeys = new Set(present.map(({ key }) => key));
  const left = outcomes
    .flatMap(({ located }) => located.knownKeys)
    .filter((key) => !presentKeys.has(key));
  const endings = outcomes.map(({ located: { pending, items }, status, reason, detail }) => {
    const wasRead = items.length > 0 ? items.some(({ isRead }) => isRead) : undefined;
    return { id: pending.id, status, reason, detail, wasRead };
  });
  await inTransaction(db, async (tx) => {
    await forgetRewritten(
      tx,
      stored,
      outcomes.filter(hasOriginalLinks).map(({ located }) => located.pending.contentHash),
    );
    await forgetItems(tx, stored, left);
    await saveItems(tx, stored, present);
    await saveEndings(tx, stored.workspaceId, endings);
  });
}
