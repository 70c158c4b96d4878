import { Mutex, Semaphore } from 'async-mutex';
import type { LoginGate } from '../../../connectors/imap/settings.ts';
import { faultOf, MailboxError } from '../../../connectors/mailbox-error.ts';
import { unlessStopped } from '../../../connectors/stopping.ts';
import type { Db } from '../../../platform/database/database.ts';
import { findHold, holdingRefusals } from './holds.ts';
import { isProven, type Login, listRefusals, saveAcceptance, saveRefusal } from './store.ts';

/** When a password changes, every login that is under way is refused before any has told us. */
const mostAtOnce = 3;

/**
 * Every login of one connection passes here, whether to sync, watch, preview or test. Refusals are
 * stored, so that they hold for all services and across restarts.
 */
export function createLoginGate(db: Db, connection: Omit<Login, 'address'>): LoginGate {
  const queue = new Mutex();
  const underWay = new Semaphore(mostAtOnce);
  /** Before the first login, and after a refused one, logins go one at a time. */
  let isInDoubt = true;

  async function logInUnlessHeld<Session>(
    login: Login,
    logIn: () => Promise<Session>,
  ): Promise<Session> {
    const refusals = await listRefusals(db, login);
    const hold = refusals.length > 0 && findHold(login, refusals, await isProven(db, login));
    if (hold) throw new MailboxError(hold.problem, hold.detail);

    const own = holdingRefusals(login, refusals);
    const isRetry = own.some(({ address }) => address === login.address);
    try {
      const session = await logIn();
      isInDoubt = false;
      // If this is not saved, the next login saves it. The open session must not be lost over it.
      if (isRetry || own.some(({ holdsConnection }) => holdsConnection))
        await saveAcceptance(db, login).catch(() => undefined);
      return session;
    } catch (error) {
      const { problem, detail } = faultOf(error);
      isInDoubt = problem === 'credentialsRefused';
      if (isInDoubt) await saveRefusal(db, login, { detail, holdsConnection: !isRetry });
      throw error;
    }
  }

  /** The doubt is weighed at the head of the queue, since the login before may settle it. */
  const takeTurn = (): Promise<[number, () => void]> =>
    queue.runExclusive(async () => {
      if (isInDoubt) await underWay.waitForUnlock(mostAtOnce);
      return underWay.acquire(isInDoubt ? mostAtOnce : 1);
    });

  return (address, stopping, logIn) =>
    unlessStopped(stopping, async () => {
      const [, endTurn] = await takeTurn();
      const login = { ...connection, address };
      return unlessStopped(stopping, () => logInUnlessHeld(login, logIn)).finally(endTurn);
    });
}
