import { groupBy } from 'es-toolkit/array';
import type {
  Destination,
  Mailbox,
  MailboxItem,
  Place,
  Placement,
} from '../../../connectors/connector.ts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import type { TouchedCopy } from '../tables.ts';
import { mendHalfMoves } from './half-moves.ts';
import { listStandingMoves, type StandingMove } from './move-history-store.ts';
import { carryOutPlans, type Plan } from './move-plans.ts';
import { placementOf, placeOf, traceCopies } from './moved-copies.ts';
import { type Located, type Outcome, skipped } from './progress.ts';

/** Where one moved copy goes back to, and the moves that this takes back. */
interface WayBack {
  origin: TouchedCopy;
  destination: Destination;
  moves: StandingMove[];
}

function isAtPlaceOf(mailbox: Mailbox, move: StandingMove, copy: Placement): boolean {
  const place = placeOf(move);
  return place !== null && mailbox.isAt(copy, place);
}

/** The copies that lie where the move put them, by their record. */
function traceMove<Copy extends Placement & { key?: string }>(
  mailbox: Mailbox,
  move: StandingMove,
  copies: Copy[],
): Map<TouchedCopy, Copy> {
  return traceCopies(
    move.placements,
    copies.filter((copy) => isAtPlaceOf(mailbox, move, copy)),
  );
}

/** A copy goes back past each earlier move whose undo has been waiting for this one. */
function findWaysBack(mailbox: Mailbox, undone: StandingMove, earlier: StandingMove[]): WayBack[] {
  const ways = undone.placements.map((origin) => ({
    origin,
    home: origin,
    moves: [undone],
    isFinal: false,
  }));
  for (const move of earlier) {
    const open = ways.filter(({ isFinal }) => !isFinal);
    const homes = open.map(({ home }) => home);
    for (const [before, home] of traceMove(mailbox, move, homes)) {
      const way = open.find((each) => each.home === home);
      const further = { home: before, moves: [...(way?.moves ?? []), move] };
      if (way) Object.assign(way, move.isUndoDeferred ? further : { isFinal: true });
    }
  }
  return ways.map(({ origin, home, moves }) => {
    const undoing = moves.flatMap((move): Place | [] => placeOf(move) ?? []);
    return { origin, moves, destination: { to: 'earlier', placement: placementOf(home), undoing } };
  });
}

/** Mends what the undone move, or an earlier attempt at its undo, left half done. */
async function mend(
  opened: OpenMailbox,
  { pending, items }: Located,
  undone: StandingMove,
  ways: WayBack[],
): Promise<MailboxItem[]> {
  const { mailbox } = opened;
  if (pending.placements) {
    const isHome = (item: MailboxItem): boolean =>
      ways.some(({ destination }) => mailbox.isAt(item, destination));
    return mendHalfMoves(opened, items, pending.placements, isHome);
  }
  if (undone.isDone) return items;
  return mendHalfMoves(opened, items, undone.placements, (item) =>
    isAtPlaceOf(mailbox, undone, item),
  );
}

/** The items that no later move keeps where they are. */
function withoutHeld(mailbox: Mailbox, items: MailboxItem[], later: StandingMove[]): MailboxItem[] {
  return later.reduce((free, move) => {
    const held = [...traceMove(mailbox, move, free).values()];
    return free.filter((item) => !held.includes(item));
  }, items);
}

async function planReturn(
  opened: OpenMailbox,
  found: Located,
  history: StandingMove[],
): Promise<Plan> {
  const { mailbox } = opened;
  const index = history.findIndex(({ id }) => id === found.pending.undoes);
  const undone = history[index];
  if (!undone || found.items.length === 0) {
    return { located: found, moves: [], ifIdle: skipped(found, 'gone') };
  }
  const ways = findWaysBack(mailbox, undone, history.slice(index + 1));
  const located = { ...found, items: await mend(opened, found, undone, ways) };
  const free = withoutHeld(mailbox, located.items, history.slice(0, index));

  const traced = traceMove(mailbox, undone, free);
  const moves = ways.flatMap(({ origin, destination }) => {
    const item = traced.get(origin);
    return item && !mailbox.isAt(item, destination) ? { item, destination } : [];
  });
  const isBack = ({ origin, destination }: WayBack): boolean =>
    free.some(
      (item) =>
        mailbox.isAt(item, destination) && (!item.isMarkedDeleted || origin.isMarkedDeleted),
    );
  const alsoUndoes = ways.flatMap((way) => way.moves.slice(1).map(({ id }) => id));
  const isHeld = free.length < located.items.length;
  const ifIdle: Outcome =
    ways.some(isBack) && (!isHeld || found.pending.placements)
      ? { located, status: 'done', alsoUndoes }
      : skipped(located, isHeld ? 'overruled' : 'movedSince');
  return { located, moves, ifIdle, alsoUndoes };
}

/**
 * Undoes moves. Only a copy that still lies where the move put it goes back, and it keeps the
 * flags that it has now.
 */
export async function moveBack(opened: OpenMailbox, messages: Located[]): Promise<Outcome[]> {
  const emailIds = messages.map(({ pending }) => pending.emailId);
  const standing = await listStandingMoves(opened.db, opened.stored.workspaceId, emailIds);
  const histories = groupBy(standing, ({ emailId }) => emailId);
  const plans: Plan[] = [];
  for (const found of messages) {
    plans.push(await planReturn(opened, found, histories[found.pending.emailId] ?? []));
  }
  return carryOutPlans(opened, plans);
}
