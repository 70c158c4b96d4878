import type { AuditEvent, LogPage } from '@mailwarden/contracts';
import type { EventSearchKey } from '@mailwarden/validation';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import { readLogPage } from '../../platform/database/log-page.ts';
import {
  type LogSearch,
  type Matchers,
  matchEither,
  matchIp,
  matchTerms,
  matchText,
} from '../../platform/database/log-search.ts';

const actor = matchText(sql.ref('actor'));
const action = matchText(sql`lower(action)`);
const matchers: Matchers<EventSearchKey> = {
  words: matchEither(actor, action),
  actor,
  action,
  ip: matchIp(sql.ref('ip')),
};

export function searchEvents(
  db: Db,
  workspaceId: string,
  search: LogSearch<EventSearchKey>,
): Promise<LogPage<AuditEvent>> {
  const matches = db
    .selectFrom('events')
    .select(['id', 'occurredAt', 'action', 'actor', 'ip', 'details'])
    .where('workspaceId', '=', workspaceId)
    .where((eb) => eb.between('occurredAt', search.since, search.until))
    .where(matchTerms(search.terms, matchers))
    .orderBy('occurredAt', 'desc')
    .orderBy('id', 'desc');
  return readLogPage(matches, search, (row) => ({
    ...row,
    occurredAt: row.occurredAt.toISOString(),
  }));
}
