import type { Destination, Mailbox, MailboxItem } from '../../../connectors/connector.ts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import { isOutOfReach } from '../policy-actions.ts';
import {
  begin,
  type Intent,
  type Located,
  type Outcome,
  raced,
  settled,
  skipped,
} from './progress.ts';
import type { PendingAction } from './store.ts';

interface Move {
  item: MailboxItem;
  destination: Destination;
}

interface Plan extends Intent {
  moves: Move[];
}

function destinationOf({ action, destination }: PendingAction): Destination | null {
  if (action === 'move' && destination) return { to: 'folder', name: destination };
  if (action === 'moveToInbox') return { to: 'inbox' };
  if (action === 'moveToSpam') return { to: 'spam' };
  return action === 'moveToTrash' ? { to: 'trash' } : null;
}

/**
 * Plans an undo. The copies are identical, so any of them may fill any of the earlier placements.
 */
function planReturn(mailbox: Mailbox, { pending, items }: Located): Move[] {
  const away = [...items];
  const vacant = (pending.earlier ?? [])
    .map((placement): Destination => ({ to: 'earlier', placement }))
    .filter((destination) => {
      const home = away.findIndex((item) => mailbox.isAt(item, destination));
      return home === -1 || away.splice(home, 1).length === 0;
    });
  return vacant.flatMap((destination, index) =>
    away[index] ? [{ item: away[index], destination }] : [],
  );
}

function planMoves(mailbox: Mailbox, located: Located): Move[] {
  const { origin, action } = located.pending;
  if (action === 'undo') return planReturn(mailbox, located);
  const destination = destinationOf(located.pending);
  if (!destination) return [];
  return located.items
    .filter((item) => !mailbox.isAt(item, destination))
    .filter(({ role }) => origin === 'manual' || !isOutOfReach(action, role))
    .map((item) => ({ item, destination }));
}

/** Carries out the moves, with one call for each destination. */
async function carryOut(mailbox: Mailbox, moves: Move[]): Promise<Map<string, MailboxItem>> {
  const groups = new Map<string, { destination: Destination; items: MailboxItem[] }>();
  for (const { item, destination } of moves) {
    const name = JSON.stringify(destination);
    const group = groups.get(name) ?? { destination, items: [] };
    group.items.push(item);
    groups.set(name, group);
  }
  const moved = new Map<string, MailboxItem>();
  for (const { items, destination } of groups.values()) {
    for (const [key, item] of await mailbox.move(items, destination)) moved.set(key, item);
  }
  return moved;
}

function toOutcome({ located, moves }: Plan, moved: Map<string, MailboxItem>): Outcome {
  const items = located.items.map((item) => moved.get(item.key) ?? item);
  const isDone = moves.every(({ item }) => moved.has(item.key));
  return isDone ? { located, items, status: 'done' } : raced(located, items);
}

/** Carries out moves, undos of moves, and `noAction`, which moves nothing. */
export async function moveMessages(opened: OpenMailbox, messages: Located[]): Promise<Outcome[]> {
  const plans = messages.map((located): Plan => {
    const moves = planMoves(opened.mailbox, located);
    return { located, moves, items: moves.map(({ item }) => item) };
  });
  const idle = plans
    .filter(({ moves }) => moves.length === 0)
    .map(({ located }) =>
      located.items.length === 0 ? skipped(located, 'gone') : settled(located),
    );
  const begun = await begin(
    opened,
    plans.filter(({ moves }) => moves.length > 0),
  );
  const moved = await carryOut(
    opened.mailbox,
    begun.flatMap(({ moves }) => moves),
  );
  return [...idle, ...begun.map((plan) => toOutcome(plan, moved))];
}
