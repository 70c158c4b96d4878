import type { AuditEvent, EventSort } from '@mailwarden/contracts';
import { type EventSearchKey, eventSearchKeys } from '@mailwarden/validation';
import { sql } from 'kysely';
import { type Db, isSerial } from '../../../platform/database/database.ts';
import { isoTime } from '../../../platform/logs/iso-time.ts';
import type { Log } from '../../../platform/logs/log.ts';
import {
  matchEither,
  matchIp,
  matchText,
  matchTextInList,
} from '../../../platform/logs/matchers.ts';

const time = sql`events.occurred_at`;
const actor = matchText(sql`folded_actor`);
const action = matchText(sql`lower(action)`);
const details = matchTextInList(sql`folded_details`);

export const eventLog: Log<EventSearchKey, EventSort, AuditEvent> = {
  name: 'events',
  time,
  isId: isSerial,
  keys: eventSearchKeys,
  matchers: {
    words: matchEither(actor, action, details),
    actor,
    action,
    details,
    ip: matchIp(sql`ip`),
  },
  sorts: { action: sql`events.action`, actor: sql`events.folded_actor` },
  suggestions: { actor: sql`actor`, action: sql`action` },
  series: sql`case
    when action like '%Failed' then 'failure'
    when action like 'session.signed%' or action = 'workspaces.entered' then 'signIn'
    when action ~* '(previewed|downloaded|exported|inspected)$' then 'access'
    else 'change' end`,
  columns: sql`id::text, ${isoTime(time)} as occurred_at, action, actor, host(ip) as ip, details`,
};

export async function listEventsAbout(
  db: Db,
  workspaceId: string,
  emailId: string,
): Promise<AuditEvent[]> {
  const { rows } = await sql<AuditEvent>`
    select ${eventLog.columns} from events
    where workspace_id = ${workspaceId} and details ->> 'emailId' = ${emailId}
    order by position desc limit 100`.execute(db);
  return rows.reverse();
}
