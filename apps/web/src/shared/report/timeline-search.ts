import type { LogSearch, Timeline } from '@mailwarden/contracts';
import type { Verdict } from '@mailwarden/domain';
import { emailSearchKeys, withTerm } from '@mailwarden/validation';

/** The search behind one series of a timeline. */
export function searchOfSeries({ search }: Timeline, verdict: Verdict): LogSearch {
  if (!search) return null;
  const query = withTerm(search.query, emailSearchKeys, {
    key: 'verdict',
    operator: 'contains',
    values: [verdict],
    negated: false,
  });
  return { ...search, query };
}
