import type { Destination, Mailbox, MailboxItem } from '../../../connectors/connector.ts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import type { TouchedCopy } from '../tables.ts';
import { placementOf } from './moved-copies.ts';
import { begin, type Intent, type Located, type Outcome, raced } from './progress.ts';

interface Move {
  item: MailboxItem;
  destination: Destination;
}

/** What one action moves. */
export interface Plan extends Pick<Outcome, 'alsoUndoes'> {
  located: Located;
  moves: Move[];
  /** The outcome if there are no moves. */
  ifIdle: Outcome;
}

type Begun = Plan & Intent & { placements: TouchedCopy[] };

/**
 * Records the copies that are about to move. An earlier attempt's record is kept for each copy
 * that the attempt did move, since nothing else says where that copy was.
 */
function recordCopies({ located: { pending, items }, moves }: Plan): TouchedCopy[] {
  const moving = new Set(moves.map(({ item }) => item.key));
  const staying = items.map(({ key }) => key).filter((key) => !moving.has(key));
  const before = pending.placements ?? [];
  const bystanders = before.length > 0 ? (before[0]?.bystanders ?? []) : staying;
  const movedBefore = before
    .filter(({ key = '' }) => !moving.has(key))
    .toSorted((a, b) => Number(b.movedTo !== undefined) - Number(a.movedTo !== undefined))
    .slice(0, staying.filter((key) => !bystanders.includes(key)).length);
  const movingNow = moves.map(({ item }) => ({ ...placementOf(item), key: item.key, bystanders }));
  return [...movedBefore, ...movingNow];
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

function toOutcome(plan: Begun, moved: Map<string, MailboxItem>): Outcome {
  const { located, moves, alsoUndoes } = plan;
  const items = located.items.map((item) => moved.get(item.key) ?? item);
  const placements = plan.placements.map((copy) => ({
    ...copy,
    movedTo: moved.get(copy.key ?? '')?.key ?? copy.movedTo,
  }));
  return moves.every(({ item }) => moved.has(item.key))
    ? { located, items, placements, alsoUndoes, status: 'done' }
    : { ...raced(located, items), placements };
}

export async function carryOutPlans(opened: OpenMailbox, plans: Plan[]): Promise<Outcome[]> {
  const idle = plans.filter(({ moves }) => moves.length === 0).map(({ ifIdle }) => ifIdle);
  const intents = plans
    .filter(({ moves }) => moves.length > 0)
    .map(
      (plan): Begun => ({
        ...plan,
        items: plan.moves.map(({ item }) => item),
        placements: recordCopies(plan),
      }),
    );
  const begun = await begin(opened, intents);
  const moved = await carryOut(
    opened.mailbox,
    begun.flatMap(({ moves }) => moves),
  );
  return [...idle, ...begun.map((plan) => toOutcome(plan, moved))];
}
