import type { Breakdown } from '@mailwarden/contracts';
import { visitStatuses } from '@mailwarden/domain';
import { emailSearchKeys } from '@mailwarden/validation';
import { type Facet, type Party, rankMail, rankThreats } from './ranking-store.ts';
import { anyOf, exactly, linkTo, narrow, type Scope, type Terms, threats } from './scope.ts';
import { countByTrait, countClicks, type Group, type Trait } from './store.ts';

const topCount = 10;

function inOrder(keys: readonly string[], groups: Group[]): Group[] {
  return keys.flatMap((wanted) => groups.filter(({ key }) => key === wanted));
}

export async function byTrait(
  scope: Scope,
  name: Breakdown['name'],
  terms: Terms,
  trait: Exclude<Trait, 'delay'>,
): Promise<Breakdown> {
  const groups = inOrder(emailSearchKeys[trait], await countByTrait(scope, terms, trait));
  const rows = groups
    .toSorted((a, b) => b.count - a.count)
    .map((group) => ({ ...group, search: linkTo(narrow(terms, anyOf(trait, [group.key]))) }));
  return { name, rows };
}

export async function byDelay(scope: Scope, terms: Terms): Promise<Breakdown> {
  const bands = ['minute', 'quarter', 'hour', 'day', 'longer'];
  const groups = inOrder(bands, await countByTrait(scope, terms, 'delay'));
  return { name: 'delays', rows: groups.map((group) => ({ ...group, search: null })) };
}

export async function byClickStatus(scope: Scope): Promise<Breakdown> {
  const rows = inOrder(visitStatuses, await countClicks(scope)).map((group) => ({
    ...group,
    search: linkTo([anyOf('status', [group.key])], 'timeOfClick'),
  }));
  return { name: 'clicks', rows };
}

function toRanking(
  name: Breakdown['name'],
  terms: Terms,
  facet: Facet,
  parties: Party[],
): Breakdown {
  const rows = parties.map(({ key, count, folded }) => ({
    key,
    count,
    search: linkTo([...terms, exactly(facet, folded)]),
  }));
  return { name, rows };
}

export async function topOf(
  scope: Scope,
  name: Breakdown['name'],
  terms: Terms,
  facet: Facet,
): Promise<Breakdown> {
  return toRanking(name, terms, facet, await rankMail(scope, terms, facet, topCount));
}

export async function topOfThreats(
  scope: Scope,
  name: Breakdown['name'],
  facet: 'to' | 'from',
  limit = topCount,
): Promise<Breakdown> {
  return toRanking(name, [threats], facet, await rankThreats(scope, [threats], facet, limit));
}
