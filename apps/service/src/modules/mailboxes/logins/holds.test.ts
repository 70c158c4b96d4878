import { dayMs, hourMs, minuteMs } from '@mailwarden/validation';
import { expect, test } from 'vitest';
import { findHold, holdingRefusals } from './holds.ts';

const loginOf = (index) => ({
  connectionId: 'own',
  version: 1,
  address: `${index}@company.example`,
});

/** Asks for each mailbox every five minutes for two days, and records what the gate would. */
function simulate({ count, isStale, wereRead }) {
  const refusals = [];
  const proven = new Set(wereRead ? Array(count).keys() : []);
  let served = 0;
  for (let now = 0; now < 2 * dayMs; now += 5 * minuteMs) {
    for (const refusal of refusals) refusal.ageMs = now - refusal.at;
    served = 0;
    for (let index = 0; index < count; index++) {
      const login = loginOf(index);
      if (findHold(login, refusals, proven.has(index))) continue;
      if (isStale(index)) {
        const isRetry = holdingRefusals(login, refusals).some(
          (each) => each.address === login.address,
        );
        refusals.unshift({
          ...login,
          at: now,
          ageMs: 0,
          holdsLogin: true,
          holdsConnection: !isRetry,
        });
        proven.delete(index);
        continue;
      }
      for (const refusal of refusals) refusal.holdsConnection = false;
      proven.add(index);
      served++;
    }
  }
  const times = refusals.map(({ at }) => at);
  const mostWithin = (ms) =>
    Math.max(...times.map((from) => times.filter((at) => at >= from && at <= from + ms).length));
  return { served, inTenMinutes: mostWithin(10 * minuteMs - 1), inDay: mostWithin(dayMs) };
}

test.for([
  ['one user has left', { count: 20, isStale: (index) => index === 3, wereRead: true }, 19],
  ['the first four do not exist', { count: 20, isStale: (index) => index < 4 }, 16],
  ['every third has left', { count: 90, isStale: (index) => index % 3 === 0, wereRead: true }, 60],
  ['the master password has changed', { count: 150, isStale: () => true, wereRead: true }, 0],
  ['every password is wrong', { count: 150, isStale: () => true }, 0],
])('no ban is earned, and the sound mailboxes are read, when %s', ([, situation, sound]) => {
  const { served, inTenMinutes, inDay } = simulate(situation);
  expect(inTenMinutes).toBeLessThanOrEqual(5);
  expect(inDay).toBeLessThan(100);
  expect(served).toBe(sound);
});

const refused = (login, ageMs) => ({ ...login, ageMs, detail: 'No', holdsLogin: true });

test('a refused login rests for an hour, or until its connection is edited', () => {
  const login = loginOf(0);
  const fault = { problem: 'credentialsRefused', detail: 'No' };
  expect(findHold(login, [refused(login, hourMs - 1)], false)).toEqual(fault);
  expect(findHold(login, [refused(login, hourMs)], false)).toBeNull();
  expect(findHold({ ...login, version: 2 }, [refused(login, 0)], false)).toBeNull();
});

test('the refusals of other connections hold back only logins that are not known to work', () => {
  const others = Array(7).fill(refused({ ...loginOf(1), connectionId: 'other' }, 0));
  expect(findHold(loginOf(0), others, false)).toMatchObject({ problem: 'loginsPaused' });
  expect(findHold(loginOf(0), others, true)).toBeNull();
});
