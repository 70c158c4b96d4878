import type { MailboxItem } from '../../../connectors/connector.ts';
import type { OpenMailbox } from '../../mailboxes/index.ts';
import { isOutOfReach } from '../policy-actions.ts';
import { mendHalfMoves } from './half-moves.ts';
import { carryOutPlans, type Plan } from './move-plans.ts';
import { placeOf } from './moved-copies.ts';
import { type Located, type Outcome, settled, skipped } from './progress.ts';

async function planMoves(opened: OpenMailbox, found: Located): Promise<Plan> {
  const { origin, action, placements } = found.pending;
  const destination = placeOf(found.pending);
  const hasArrived = (item: MailboxItem): boolean =>
    destination !== null && opened.mailbox.isAt(item, destination);
  const items = placements
    ? await mendHalfMoves(opened, found.items, placements, hasArrived)
    : found.items;
  const located = { ...found, items };

  // A copy that is marked for deletion can still be opened, so it is pulled like any other. It is
  // not brought to the inbox, where it would stay hidden.
  const copies = items.filter(
    ({ isMarkedDeleted }) => !isMarkedDeleted || action !== 'moveToInbox',
  );
  if (copies.length === 0) return { located, moves: [], ifIdle: skipped(located, 'gone') };
  const moves = copies
    .filter((item) => !hasArrived(item))
    .filter(({ role }) => origin === 'manual' || !isOutOfReach(action, role))
    .flatMap((item) => (destination ? { item, destination } : []));
  const ifIdle = copies.some(hasArrived) ? settled(located) : skipped(located, 'alreadyDone');
  return { located, moves, ifIdle };
}

/** Carries out moves, and `noAction`, which moves nothing. */
export async function moveMessages(opened: OpenMailbox, messages: Located[]): Promise<Outcome[]> {
  const plans: Plan[] = [];
  for (const found of messages) plans.push(await planMoves(opened, found));
  return carryOutPlans(opened, plans);
}
