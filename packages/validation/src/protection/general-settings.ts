import { isKnownTimeZone } from '../time-zones.ts';

export const maxProtectedDomains = 500;
export const maxProtectedPeople = 1000;
export const maxTrustedRelays = 200;
export const maxPersonNameLength = 200;

/**
 * Accepts only named zones, such as `Europe/Paris`. A bare offset would be wrong for half of the
 * year.
 */
export function isTimeZone(name: string): boolean {
  return /^[a-z]/i.test(name) && isKnownTimeZone(name);
}
