import { brandOf } from '../domains/brands.ts';
import { skeleton } from '../domains/skeleton.ts';
import { type Evidence, isFromConfirmedOrganisation } from '../evidence.ts';
import { type Finding, finding } from '../finding.ts';
import type { Person } from '../types.ts';

const notificationAddress = /^[^@]{0,64}(?:no-?reply|notif)/;
const japanese = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

function wordsOf(name: string): string[] {
  return name
    .replace(/\p{Cf}/gu, '')
    .split(/[^\p{L}\p{M}\d]+/u)
    .filter((word) => word !== '')
    .map(skeleton);
}

/** In any order and with any title around it: "ASHBY, Tom (CEO)" bears the name Tom Ashby. */
function bearsName(shown: readonly string[], { name }: Person): boolean {
  const words = wordsOf(name);
  // Japanese names are written with or without a space.
  const joined = words.join('');
  if (japanese.test(name) && joined.length >= 3 && shown.join('').includes(joined)) return true;
  // One word, such as "Support" or a first name, belongs to too many people.
  return words.length > 1 && words.every((word) => shown.includes(word));
}

/** Trackers and shared documents put the name of whoever acted on their own notifications. */
function isServiceNotification(evidence: Evidence): boolean {
  const { sender, bulkHeader, findImitation } = evidence;
  if (!isFromConfirmedOrganisation(evidence) || findImitation(sender.host)) return false;
  return Boolean(bulkHeader || brandOf(sender.host)) || notificationAddress.test(sender.address);
}

/** The name of one of the workspace's people, on an address from outside. */
export function impersonation(evidence: Evidence): Finding[] {
  const { sender, people } = evidence;
  if (sender.claimsOwnDomain || sender.name === '' || isServiceNotification(evidence)) return [];
  if (people.some(({ address }) => address.toLowerCase() === sender.address)) return [];

  const shown = wordsOf(sender.name);
  const person = people.find((candidate) => bearsName(shown, candidate));
  if (!person) return [];
  // Not decisive: it may be a namesake, or the colleague's private address.
  const params = { name: person.name, address: sender.address };
  return [finding('impersonation', params, { spearPhishing: 60 })];
}
