import { minuteMs } from '@mailwarden/validation';

/** Spreads one user's calls over time, so that no minute exceeds the quota. */
export interface Pacer {
  /** Books a call, and returns how many milliseconds it must wait. */
  reserve(units: number): number;
  /** Holds back every call of the user. */
  pause(ms: number): void;
}

/** The share of a minute's quota that may be spent at once, so that a few messages never wait. */
const burstShare = 0.2;

export function createPacer(unitsPerMinute: number, now = (): number => performance.now()): Pacer {
  const msPerUnit = minuteMs / (unitsPerMinute * (1 - burstShare));
  const burstMs = unitsPerMinute * burstShare * msPerUnit;
  let paidOffAt = 0;
  let pausedUntil = 0;
  return {
    reserve(units) {
      paidOffAt = Math.max(paidOffAt, now()) + units * msPerUnit;
      return Math.max(0, paidOffAt - burstMs - now(), pausedUntil - now());
    },
    pause(ms) {
      pausedUntil = Math.max(pausedUntil, now() + ms);
    },
  };
}
