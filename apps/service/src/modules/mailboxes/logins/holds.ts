import type { MailboxFault } from '@mailwarden/contracts';
import { dayMs, hourMs, minuteMs } from '@mailwarden/validation';
import type { Login, Refusal } from './store.ts';

// Mail servers ban a client's address, for every mailbox: mailcow at 10 refused logins in ten
// minutes, Stalwart at 100 in a day. The limits here leave room for logins that are under way.
const banWindowMs = 10 * minuteMs;
const mostInWindow = { connection: 5, server: 7 };
const mostInDay = 50;
/** This many refusals with no acceptance between them suggest that a shared password is wrong. */
const suspectRun = 3;
const betweenRetriesMs = 30 * minuteMs;

const countWithin = (refusals: Refusal[], ms: number): number =>
  refusals.filter(({ ageMs }) => ageMs < ms).length;

function isLoginResting(ofLogin: Refusal[], ofServer: Refusal[]): boolean {
  const restMs = Math.min(hourMs * 2 ** (ofLogin.length - 1), dayMs);
  return countWithin(ofLogin, restMs) + countWithin(ofServer, betweenRetriesMs) > 0;
}

function isConnectionResting(own: Refusal[]): boolean {
  const run = own.filter(({ holdsConnection }) => holdsConnection);
  const restMs = Math.min(minuteMs * 2 ** (run.length - suspectRun), 2 * hourMs);
  if (run.length >= suspectRun && countWithin(run, restMs) > 0) return true;
  return countWithin(own, banWindowMs) >= mostInWindow.connection;
}

/** The refusals that still count against the connection's present settings. */
export function holdingRefusals({ connectionId, version }: Login, all: Refusal[]): Refusal[] {
  return all.filter(
    (each) => each.connectionId === connectionId && each.version === version && each.holdsLogin,
  );
}

/**
 * Why a login must not be tried now, or null if it may. A proven login is never held for another
 * connection's refusals, so that no workspace can stop the mailboxes of another.
 */
export function findHold(
  login: Login,
  ofServer: Refusal[],
  isProven: boolean,
): MailboxFault | null {
  const own = holdingRefusals(login, ofServer);
  const ofLogin = own.filter(({ address }) => address === login.address);
  if (ofLogin[0] && isLoginResting(ofLogin, ofServer)) {
    return { problem: 'credentialsRefused', detail: ofLogin[0].detail };
  }
  const counted = ofServer.filter((each) => !isProven || each.connectionId === login.connectionId);
  const isHeld =
    isConnectionResting(own) ||
    countWithin(counted, banWindowMs) >= mostInWindow.server ||
    (!isProven && countWithin(own, dayMs) >= mostInDay);
  return isHeld ? { problem: 'loginsPaused', detail: '' } : null;
}
