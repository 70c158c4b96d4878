import { sql } from 'kysely';
import { matchesOf } from '../../../platform/logs/search.ts';
import { attacks, type Scope } from '../reports/scope.ts';
import { toMailSearch } from '../reports/store.ts';

export const riskyLinks = ['doubtful', 'malicious'];

export interface Exposure {
  address: string;
  clicks: number;
  attacks: number;
}

/** Everyone who clicked a risky link or was targeted, by clicks and then by attacks. */
export async function rankPeople(scope: Scope, withClicks: boolean): Promise<Exposure[]> {
  const { db, workspaceId, since, until } = scope;
  const { rows } = await sql<Exposure>`
    select address, sum(clicks)::integer as clicks, sum(attacks)::integer as attacks from (
      select min(recipient) collate "C" as address, 0 as clicks, count(*) as attacks
      from ${matchesOf(toMailSearch(scope, [attacks]))} group by folded_recipient
      union all
      select recipient, count(*), 0 from time_of_click
      where ${withClicks} and workspace_id = ${workspaceId} and clicked_at between ${since} and ${until}
        and verdict = any(${riskyLinks}) group by 1
    ) as exposures
    where address <> '' group by 1 order by 2 desc, 3 desc, 1`.execute(db);
  return rows;
}
