import type { Impact } from '@mailwarden/contracts';
import { type Change, type ChangeRisk, changeRisks } from '@mailwarden/domain';
import type { Db } from '../../../platform/database/database.ts';
import { type Cohort, listEmails, type Scope } from './store.ts';

export interface Paging {
  page: number;
  perPage: number;
}

interface Changed {
  cohort: Cohort;
  change: Change;
}

const countOf = (changed: Changed[]): number =>
  changed.reduce((sum, { cohort }) => sum + cohort.count, 0);

const withRisk = (changed: Changed[], risk: ChangeRisk): Changed[] =>
  changed.filter(({ change }) => change.risk === risk);

/** One line for each verdict and change, the gravest and then the largest first. */
function summarise(changed: Changed[]): Impact['changes'] {
  const lines = new Map<string, Impact['changes'][number]>();
  for (const { cohort, change } of changed) {
    const { verdict, count } = cohort;
    const key = JSON.stringify([verdict, change]);
    lines.set(key, { ...change, verdict, count: count + (lines.get(key)?.count ?? 0) });
  }
  return [...lines.values()].sort(
    (a, b) => changeRisks.indexOf(a.risk) - changeRisks.indexOf(b.risk) || b.count - a.count,
  );
}

async function readEmails(
  tx: Db,
  scope: Scope,
  changed: Changed[],
  slice: { limit: number; offset: number },
): Promise<Impact['emails']> {
  const bySignature = new Map(changed.map((each) => [each.cohort.signature, each]));
  const cohorts = changed.map(({ cohort }) => cohort);
  const emails = await listEmails(tx, scope, cohorts, slice);
  return emails.flatMap(({ signature, receivedAt, ...email }) => {
    const found = bySignature.get(signature);
    if (!found) return [];
    const { verdict } = found.cohort;
    return { ...email, ...found.change, verdict, receivedAt: receivedAt.toISOString() };
  });
}

/** One page of the affected emails, ordered by risk. */
async function readPage(
  tx: Db,
  scope: Scope,
  changed: Changed[],
  { page, perPage }: Paging,
): Promise<Impact['emails']> {
  const emails: Impact['emails'] = [];
  let offset = (page - 1) * perPage;
  for (const ofRisk of changeRisks.map((risk) => withRisk(changed, risk))) {
    const count = countOf(ofRisk);
    const limit = Math.min(perPage - emails.length, count - offset);
    if (limit > 0) emails.push(...(await readEmails(tx, scope, ofRisk, { limit, offset })));
    offset = Math.max(0, offset - count);
  }
  return emails;
}

export async function describeImpact(
  tx: Db,
  scope: Scope,
  changed: Changed[],
  paging: Paging,
): Promise<Impact> {
  return {
    total: countOf(changed),
    threatsLetIn: countOf(withRisk(changed, 'threatLetIn')),
    legitKeptOut: countOf(withRisk(changed, 'legitKeptOut')),
    changes: summarise(changed),
    emails: await readPage(tx, scope, changed, paging),
  };
}
