import { isPublicMailProvider, isWithin } from '@mailwarden/validation';
import { remembered } from '../remembered.ts';
import { brands } from './brand-list.ts';
import { brandOf } from './brands.ts';
import { ownerLabel, registrableDomain } from './domain-names.ts';
import { skeleton } from './skeleton.ts';

export interface Imitation {
  imitated: string;
  /** Whether the host imitates the workspace rather than a brand. */
  isOwn: boolean;
  /** A `twin` cannot be told apart by eye. A `cousin` is close, which can also be chance. */
  likeness: 'twin' | 'cousin';
}

interface Name {
  host: string;
  label: string;
  looks: string;
}

/** The minimum length of a name, since short ones are one typo away from too many honest names. */
const minTwinLength = 5;
const minTypoLength = 6;
const lureWords = new Set(
  `account accounts alert alerts auth billing card client colis com compte connexion delivery docs
  espace files fr help id info jp login mail notice notify online parcel portal redelivery refund
  remboursement secure securite security service services share sign signin suivi support tracking
  update verification verify 365`.split(/\s+/),
);

const companyWord = /^(?:corp|group|groupe|holdings|hq|hr|inc|it|llc|ltd|mail|sas)$/;

const toName = remembered((host): Name => {
  const label = ownerLabel(host);
  return { host, label, looks: skeleton(label) };
});

const brandNames = brands.map(({ domains }) => toName(domains[0]));

/** One character added, dropped or changed, or two neighbours swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same += 1;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return x !== y && (x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || isSwap);
}

/**
 * Whether a name adds words to the target, as in `paypal-secure`. `apple-orchard` does not count.
 */
function addsWords(name: Name, target: Name, isOwn: boolean): boolean {
  if (name.looks === target.looks || !name.looks.includes(target.looks)) return false;
  const isOwnWithEnding = isOwn && companyWord.test(name.label.replace(target.label, ''));
  if (isOwnWithEnding) return true;
  if (!`-${name.looks}-`.includes(`-${target.looks}-`)) return false;
  return isOwn || name.label.split('-').some((word) => lureWords.has(word));
}

function likeness(name: Name, target: Name, isOwn: boolean): Imitation['likeness'] | null {
  const isDistinctive = target.label.length >= minTwinLength;
  if (name.looks === target.looks && name.label !== target.label) {
    return isDistinctive ? 'twin' : 'cousin';
  }
  const isCousin =
    (isDistinctive && name.label === target.label) ||
    (name.host.includes(target.host) && `.${name.host}`.includes(`.${target.host}.`)) ||
    addsWords(name, target, isOwn) ||
    (target.label.length >= minTypoLength && isOneSlipApart(name.label, target.label));
  return isCousin ? 'cousin' : null;
}

function closest(name: Name, targets: readonly Name[], isOwn: boolean): Imitation | null {
  let found: Imitation | null = null;
  for (const target of targets) {
    const degree = likeness(name, target, isOwn);
    if (degree === 'twin') return { imitated: target.host, isOwn, likeness: degree };
    if (degree) found ??= { imitated: target.host, isOwn, likeness: degree };
  }
  return found;
}

const closestBrand = remembered((host) => closest(toName(host), brandNames, false));

/** Prepares the search for hosts that pass themselves off as one of `ownDomains`, or as a brand. */
export function imitationFinder(ownDomains: readonly string[]): (host: string) => Imitation | null {
  const ownRoots = ownDomains.map(registrableDomain);
  const ownNames = ownRoots.map(toName);
  return (host) => {
    if (isWithin(host, ownRoots) || brandOf(host) || isPublicMailProvider(host)) return null;
    return closest(toName(host), ownNames, true) ?? closestBrand(host);
  };
}
