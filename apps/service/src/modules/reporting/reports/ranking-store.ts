import { dayMs } from '@mailwarden/validation';
import { type RawBuilder, sql } from 'kysely';
import { lengthOf, type Scope, type Terms } from './scope.ts';
import { type Group, mailIn, read } from './store.ts';

/** `key` is as the mail wrote it: folding would hide the accent of a look-alike. */
export interface Party extends Group {
  folded: string;
}

const facets = {
  to: { folded: sql`folded_recipient`, shown: sql`recipient` },
  from: { folded: sql`folded_from`, shown: sql`from_address` },
  domain: { folded: sql`folded_domain`, shown: sql`substring(from_address from '[^@]*$')` },
};
export type Facet = keyof typeof facets;

/** Ranks the rows of `tally`, a query for `folded` and `count`. */
function rank(
  scope: Scope,
  terms: Terms,
  facet: Facet,
  tally: RawBuilder<unknown>,
  limit: number,
): Promise<Party[]> {
  const { folded, shown } = facets[facet];
  return read(
    scope,
    sql<Party>`
    select folded, count::integer, coalesce((
      select ${shown} from ${mailIn(scope, terms)} and ${folded} = top.folded
      order by received_at desc limit 1), folded) as key
    from (
      select * from (${tally}) as tally where folded <> '' and count > 0 order by count desc, folded limit ${limit}
    ) as top
    order by count desc, folded`,
  );
}

export function rankMail(
  scope: Scope,
  terms: Terms,
  facet: Facet,
  limit: number,
): Promise<Party[]> {
  const tally = sql`select ${facets[facet].folded} as folded, count(*) from ${mailIn(scope, terms)} group by 1`;
  return rank(scope, terms, facet, tally, limit);
}

/** Half the log's span. For a longer window, it is cheaper to count the threats outside it. */
const longWindowMs = 45 * dayMs;

/** Like `rankMail` for all threats, but a long window is counted from `threat_totals`. */
export function rankThreats(
  scope: Scope,
  threats: Terms,
  facet: 'to' | 'from',
  limit: number,
): Promise<Party[]> {
  const { workspaceId, since, until } = scope;
  const each = sql`select ${facets[facet].folded} as folded from emails
    where workspace_id = ${workspaceId} and verdict >= 'spam'`;
  const inside = sql`select folded, count(*) from (
    ${each} and received_at between ${since} and ${until}) as inside group by 1`;
  const totalsLessOutside = sql`
    select value as folded, totals.count - coalesce(outside.count, 0) as count from threat_totals as totals
    left join (
      select folded, count(*) from (
        ${each} and received_at < ${since} union all ${each} and received_at > ${until}) as rest group by 1
    ) as outside on outside.folded = value
    where workspace_id = ${workspaceId} and facet = ${facet}`;
  return rank(
    scope,
    threats,
    facet,
    lengthOf(scope) > longWindowMs ? totalsLessOutside : inside,
    limit,
  );
}
