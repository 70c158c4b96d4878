import { mailboxHealths } from '@mailwarden/contracts';
import type { Reading } from '@mailwarden/server';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { health, lagSeconds } from '../../mailboxes/index.ts';

// These metrics span all workspaces: no label names a workspace, a mailbox or a person.

const reading =
  (query: RawBuilder<Reading>) =>
  async (db: Db): Promise<Reading[]> =>
    (await query.execute(db)).rows;

const connected = sql`mailboxes where connection_id is not null`;

export const readDatabaseUp = reading(sql`select 1 as value`);

export const countMailboxes = reading(sql`
  select known.health, count(found.health)::integer as value
  from unnest(${mailboxHealths}::text[]) as known (health)
    left join (select ${health} as health from ${connected}) as found using (health)
  group by 1`);

export const countFailingConnections = reading(sql`
  select count(*)::integer as value from mail_connections where fault is not null`);

export const readLongestLag = reading(
  sql`select coalesce(max(${lagSeconds}), 0) as value from ${connected}`,
);

export const countWaitingMail = reading(sql`
  with queue as (
    select is_backfill from mailbox_items
    where queue_number is not null and mailbox_id in (select id from ${connected}))
  select 'new' as source, count(*)::integer as value from queue where not is_backfill
  union all select 'backfill', count(*)::integer from queue where is_backfill
  union all select 'import', count(*)::integer from import_items`);

export const countPendingActions = reading(sql`
  select count(*)::integer as value from message_actions where status = 'pending'`);

export const countJobs = reading(sql`
  select queue.name as queue, known.state, count(job.id)::integer as value
  from pgboss.queue cross join unnest(array['created', 'retry', 'active', 'failed']) as known (state)
    left join pgboss.job on job.name = queue.name and job.state::text = known.state
  where queue.name !~ '^__pgboss'
  group by 1, 2`);
